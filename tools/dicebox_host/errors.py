"""The one kind of failure that the command reports without a traceback."""


class DiceboxError(Exception):
    """Refused input or a failed device. The message is one sentence: the cause, then the cure."""
