"""The capture game a second time, on square names and strings, to compare with the firmware.

A piece is `l` or `d`, in capitals once it is an officer.
"""

import re

FIELD = [f"B{column}" for column in range(1, 9)]
PATHS = {
    "l": ["in", "A4", "A3", "A2", "A1", *FIELD, "A8", "A7"],
    "d": ["in", "C4", "C3", "C2", "C1", *FIELD, "C8", "C7"],
}
PLACES = sorted({*PATHS["l"], *PATHS["d"], "out"})
OTHER = {"l": "d", "d": "l"}


class CaptureModel:
    def __init__(self, options):
        self.options = options
        self.board = dict.fromkeys(PLACES, "")
        self.waiting = dict.fromkeys("ld", options["pieces"])
        self.side = "l"

    def top(self, place):
        return self.board[place][-1:].lower()

    def verdict(self, roll, source, target):
        """The reason that forbids a move, or nothing."""
        code = self._verdict_without_duty(roll, source, target)
        enemy = OTHER[self.side]
        if code or self.options["capture"] == "free" or self.top(target) == enemy:
            return code
        captures = (self.top(end) == enemy for _, end in self._open_moves(roll))
        return "must-capture" if any(captures) else ""

    def _verdict_without_duty(self, roll, source, target):
        path = PATHS[self.side]
        pile = self.side * self.waiting[self.side] if source == "in" else self.board[source]
        if self.side not in pile.lower():
            return "no-piece"
        if pile[-1].lower() != self.side:
            return "prisoner"
        if target not in path:
            return "distance"
        steps = path.index(target) - path.index(source)
        barred = self.options["retreat"] == "field" and target in path[1:5]
        if steps < 0 and (pile[-1].islower() or barred):
            return "backwards"
        if abs(steps) != roll or target == "in":
            return "distance"
        return "rosette" if target == "B4" and self.top("B4") == OTHER[self.side] else ""

    def _open_moves(self, roll):
        path = PATHS[self.side]
        pairs = list(zip(path, path[roll:], strict=False))
        pairs += [pair[::-1] for pair in pairs]
        return [pair for pair in pairs if roll < 6 and not self._verdict_without_duty(roll, *pair)]

    def legal(self, roll):
        return {move for move in self._open_moves(roll) if not self.verdict(roll, *move)}

    def no_move(self, roll):
        if roll != 6 or self.options["six"] == "pass":
            self.side = OTHER[self.side]

    def move(self, source, target):
        if source == "in":
            self.waiting[self.side] -= 1
            prisoners, piece = "", self.side
        else:
            self.board[source], prisoners, piece = re.fullmatch(
                f"(.*?)({OTHER[self.side]}*)(.)", self.board[source], re.IGNORECASE
            ).groups()
        if target == PATHS[self.side][-1]:
            piece = piece.upper()
            prisoners = prisoners if self.options["arrival"] == "keep" else ""
        self.board[target] += prisoners + piece
        self.side = OTHER[self.side]

    def is_beaten(self, side):
        return not self.waiting[side] and all(self.top(place) != side for place in PLACES)

    def piles(self):
        written = {s: p.replace("L", "l*").replace("D", "d*") for s, p in self.board.items()}
        return {square: pile for square, pile in written.items() if pile}
