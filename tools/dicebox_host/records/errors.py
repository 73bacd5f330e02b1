"""Why a record was refused."""

from dicebox_host.errors import DiceboxError


class RecordError(DiceboxError):
    """A public reason code, one sentence of cause and cure, and the line, counted from 1."""

    def __init__(self, reason: str, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.line = line
