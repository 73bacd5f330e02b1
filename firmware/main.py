"""Starts the box."""
