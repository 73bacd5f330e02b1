"""A simulated box: everything below the firmware."""
