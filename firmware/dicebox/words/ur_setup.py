"""The words for choosing an Ur game and for correcting its position."""

GAME = ("Game: %s", "Jeu : %s")
OPPONENTS = (
    ("Two players", "Deux joueurs"),
    ("Box: easy", "Boîte : facile"),
    ("Box: medium", "Boîte : moyenne"),
    ("Box: strong", "Boîte : forte"),
)
DICE = (("The box's dice", "Dés de la boîte"), ("Real dice", "Vrais dés"))
CHECKING = (("Check counts: no", "Contrôle : non"), ("Check counts: yes", "Contrôle : oui"))
HOUSE_RULES = ("House rules", "Règles maison")
FROM_POSITION = ("Set up a position", "Poser une position")

PIECES = ("%d pieces each", "%d pions chacun")
OPTIONS = {
    "six": (("A 6 passes", "Le 6 fait passer"), ("A 6 rolls again", "Le 6 fait relancer")),
    "capture": (("Capture: free", "Prise libre"), ("Capture: forced", "Prise obligatoire")),
    "retreat": (
        ("Retreat: anywhere", "Recul : partout"),
        ("Retreat: not home", "Recul : pas au départ"),
    ),
    "arrival": (
        ("Arrival: no prison", "Arrivée sans prison"),
        ("Arrival: prison", "Arrivée en prison"),
    ),
}

WAITING = ("Waiting: %d", "En réserve : %d")
ON_TURN = ("%s plays next", "%s va jouer")
DONE = ("Play on from here", "Jouer ainsi")
CANCEL = ("Drop the changes", "Ne rien changer")
ADD = ("Add on top", "Ajouter dessus")
REMOVE = ("Remove the top", "Retirer le dessus")
PILE_DONE = ("Done", "Terminé")

# By the rules' detail for a refused position.
IMPOSSIBLE = {
    "too-many": (
        "Too many pieces.\nRemove one, or\nlower the number\nwaiting.",
        "Trop de pions.\nRetires-en un, ou\nbaisse la réserve.",
    ),
    "off-path": (
        "A top piece is in\nthe other side's\ncamp, off its path.",
        "Un pion du dessus\nest dans l'autre\ncamp, hors de\nson chemin.",
    ),
    "empty": ("There is no piece\nat all. Add some.", "Il n'y a aucun pion.\nAjoutes-en."),
    "pile": ("In a race, a square\nholds one piece.", "En course, une case\nn'a qu'un pion."),
}
ALREADY_WON = ("This is a win.\nEnd the game?", "Position gagnée.\nFinir la partie ?")
PIECES_MISSING = ("Some pieces are\nmissing. Play on?", "Il manque des\npions. Jouer ?")
SOLDIER_ARRIVED = (
    "A piece on its\narrival square is\nan officer: flip it.",
    "Un pion sur sa case\nd'arrivée est\nofficier :\nretourne-le.",
)
