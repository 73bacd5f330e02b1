"""A Pico on rp2040py, running real MicroPython with a clock that can be trusted for timing."""
