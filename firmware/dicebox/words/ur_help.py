"""The help pages of the Ur games. Each has two lines at most."""

PATH = (
    "Light's path. Dark starts\nfrom the bottom row.",
    "Le chemin de Clair.\nFoncé part d'en bas.",
)
MOVE = (
    "Move one piece by the\nroll. A 6 is no move.",
    "Une case par point du dé.\nLe 6 ne se joue pas.",
)
CAPTURE = (
    "Land on an enemy:\nit is your prisoner.",
    "Pose-toi sur un ennemi :\nil est ton prisonnier.",
)
CARRY = (
    "Carry the enemies under\nyou. Yours stay, freed.",
    "Emporte les ennemis.\nLes tiens restent, libres.",
)
OFFICER = (
    "At the end, flip it: an\nofficer may go back.",
    "Au bout, retourne-le :\nl'officier peut reculer.",
)
SAFE = ("Nobody is captured on\nthe middle rosette.", "La rosace du milieu\nprotège des prises.")
WIN = ("Cover every enemy\npiece to win.", "Couvre tous les pions\nennemis pour gagner.")

COUNT_TIPS = (
    "Move one piece a step\nfor each marked die.",
    "Avance un pion d'une\ncase par dé marqué.",
)
NONE_IS_FOUR = (
    "A step for each marked\ndie. No mark counts 4.",
    "Une case par dé marqué.\nSans marque, c'est 4.",
)
SEND_BACK = (
    "Land on an enemy:\nit has to start again.",
    "Pose-toi sur un ennemi :\nil retourne en réserve.",
)
SEND_BACK_AGAIN = (
    "A captured piece starts\nover. You roll again.",
    "Le pion pris repart de\nzéro, et tu relances.",
)
SAFE_AGAIN = ("A rosette is safe and\ngives another roll.", "Une rosace protège\net fait relancer.")
AGAIN = (
    "A rosette gives another\nroll, but is not safe.",
    "Une rosace fait relancer,\nmais ne protège pas.",
)
ALL_OUT = (
    "Leave by an exact roll.\nAll pieces out wins.",
    "Sors par un lancer exact.\nTous dehors : gagné !",
)
