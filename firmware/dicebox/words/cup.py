"""The words of the dice cup."""

DOLL_DICE = ("Doll dice", "Dés poupées")
ORDINARY_DICE = ("Ordinary dice", "Dés ordinaires")
HOW_MANY = ("How many: %d", "Combien : %d")
UR_DICE = ("%d Ur dice", "%d dés d'Ur")
ALL_KEPT = ("Free a die first", "Libère d'abord un dé")
HELP_ROLL = ("Roll as often\nas you like.", "Lance autant\nque tu veux.")
HELP_KEEP = (
    "Point at a die to\nkeep it or free it.",
    "Montre un dé pour le\ngarder ou le libérer.",
)
