"""The settings: one byte each, at these places. A new setting goes at the end."""

LANGUAGE = 0  # English, French, or NOT_ASKED
COUNTING = 1  # the doll game's style: quick or counting
BRIGHTNESS = 2
SOUND = 3
HINTS = 4
LOCK = 5  # 0, or the place from 1 of the only game that the menu offers
PLAYERS = 6  # less one
UR_GAME = 7  # capture, Finkel, Masters, Blitz
UR_LEVEL = 8  # 0 for two people
UR_REAL_DICE = 9
UR_CHECKING = 10
CUP_DICE = 11  # ordinary dice, less one
HOUSE_RULES = 12  # the capture game's five options, then the pieces of each race

NOT_ASKED = 2

# How many values each setting has, and its first one.
CHOICES = b"\x03\x02\x04\x02\x02\x05\x06\x04\x04\x02\x02\x05\x04\x02\x02\x02\x02\x06\x06\x06"
DEFAULTS = b"\x02\x00\x02\x01\x01\x00\x01\x00\x00\x00\x00\x01" + bytes(8)
