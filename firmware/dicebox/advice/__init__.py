"""Hints and opponents. They depend on the rules alone."""
