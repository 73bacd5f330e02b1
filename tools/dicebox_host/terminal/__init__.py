"""The simulated box in a terminal."""
