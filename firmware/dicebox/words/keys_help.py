"""The help page about the buttons."""

NEXT = ("Next choice", "Choix suivant")
OK = ("Choose", "Valider")
ROLL = ("Roll the dice", "Lancer les dés")
BACK = ("Undo, menu", "Annuler, menu")
HELD_NEXT = ("Held: undo, menu", "Appui long : menu")
