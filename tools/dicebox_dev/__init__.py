"""Tools for maintainers: generators, benchmarks and long test runs. Not in the wheel."""
