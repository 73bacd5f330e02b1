"""The vector pictures. Each is drawn around its centre, `size` millimetres high."""
