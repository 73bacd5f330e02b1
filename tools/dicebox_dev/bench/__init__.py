"""Benchmarks. Each prints its figures as Markdown tables."""
