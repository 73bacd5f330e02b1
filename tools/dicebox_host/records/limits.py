"""The most that a record may hold."""

MAX_BYTES = 1 << 20
MAX_LINE = 1_000  # characters of one action, without its comment; the longest `setup` has 148
MAX_ACTIONS = 150_000  # five times the length at which the box stops a game
