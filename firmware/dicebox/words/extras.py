"""The words of the settings, the teacher's page, the history and the self-test."""

LANGUAGES = ("English", "Français")
BRIGHTNESS = ("Brightness: %d/4", "Luminosité : %d/4")
SOUND = (("Sound: off", "Son : non"), ("Sound: on", "Son : oui"))
STYLES = (("Style: quick", "Style : rapide"), ("Style: counting", "Style : comptage"))
HINTS = (("Hints: off", "Conseils : non"), ("Hints: on", "Conseils : oui"))
LOCKS = (
    ("Lock: off", "Verrou : non"),
    ("Lock: dolls", "Verrou : poupées"),
    ("Lock: scorekeeper", "Verrou : points"),
    ("Lock: Ur", "Verrou : Ur"),
    ("Lock: dice cup", "Verrou : gobelet"),
)
ERASE = ("Erase the history", "Effacer l'historique")
ERASE_ALL = ("Erase all\npast games?", "Effacer les\nparties passées ?")

NO_GAMES = ("No past game yet.", "Pas encore de partie.")
GAME_NUMBER = ("No. %d", "N° %d")
UNFINISHED = ("Not finished", "Pas terminée")
UNREADABLE = ("This game's file\ncannot be read.", "Le fichier de cette\npartie est illisible.")
TURNS = ("Turns: %d", "Tours : %d")

SELF_TEST = ("Self-test", "Autotest")
TOP = ("Top", "Haut")
PRESS_EACH = ("Press each button,\nthen one again.", "Appuie sur chaque\nbouton, puis encore un.")
STORAGE_WORKS = ("Storage: %d KB free", "Mémoire : %d Ko libres")
STORAGE_FAILS = ("Storage: FAILS", "Mémoire : EN PANNE")
ERRORS = ("Errors logged: %d", "Erreurs notées : %d")
