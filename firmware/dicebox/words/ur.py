"""The words of the Ur referee."""

SIDES = (("Light", "Clair"), ("Dark", "Foncé"))
TO_ROLL = ("%s to roll", "%s lance")
BOX_TO_ROLL = ("Roll for the box", "Lance pour la boîte")
ENTER_ROLL = ("Enter the roll", "Quel nombre ?")
THINKING = ("Thinking", "Je réfléchis")
WHICH_PIECE = ("Which piece?", "Quel pion ?")
TAKE_BACK = ("Put back", "Remets")
RESERVE = ("reserve", "réserve")
FREE_PIECES = ("Free pieces", "Pions libres")
PIECES_OUT = ("Pieces out", "Pions sortis")
WHERE = ("Landed where?", "Arrivé où ?")

PASS_SIX = ("A 6 makes no move.", "Un 6 ne se joue pas.")
PASS_ZERO = ("A 0 makes no move.", "Un 0 ne se joue pas.")
PASS_BLOCKED = ("No move with a %d.", "Aucun coup avec %d.")
PASS_ROSETTE = ("The rosette is safe.", "La rosace protège.")
PASS_OWN_PIECE = ("Own pieces block it.", "Tes pions bloquent.")
PASS_TOO_FAR = ("It goes too far.", "C'est trop loin.")
PASSES = ("%s passes.", "%s passe.")
AGAIN = ("Roll again!", "Relance !")
ROSETTE_AGAIN = ("Rosette: again!", "Rosace : rejoue !")
CAPTURED = (("1 captured", "1 prisonnier"), ("%d captured", "%d prisonniers"))
SENT_BACK = ("Taken: sent back", "Pris : en réserve")
FREED = (("1 piece freed", "1 pion libéré"), ("%d pieces freed", "%d pions libérés"))
IMPRISONED = (("1 off to prison", "1 part en prison"), ("%d off to prison", "%d vont en prison"))
PROMOTED = ("Officer: flip it!", "Officier : retourne-le")
PIECE_OUT = ("One piece is out!", "Un pion est sorti !")

# By the rules' reason code.
REFUSALS = {
    "prisoner": (
        "Your piece is a\nprisoner: only the\ntop one moves.",
        "Ton pion est pris :\nseul celui du\ndessus se déplace.",
    ),
    "backwards": ("This piece only\nmoves forward.", "Ce pion ne peut\nqu'avancer."),
    "own-piece": ("Your own piece is\non that square.", "Un de tes pions\noccupe cette case."),
    "rosette": ("The rosette keeps\nthat piece safe.", "La rosace protège\nce pion."),
    "must-capture": (
        "Another move\ncaptures, so you\nmust play it.",
        "Un autre coup fait\nune prise : elle\nest obligatoire.",
    ),
}
NO_RETREAT = (
    "An officer may not\ngo back to the\nfirst four squares.",
    "Un officier ne revient\npas sur les quatre\npremières cases.",
)
TOO_FAR = ("A %d goes past\nthe end of the path.", "Un %d dépasse\nla fin du chemin.")
MISCOUNT = (
    "You rolled %d and\nmoved %d. Count\nthe steps again.",
    "Tu as fait %d et\njoué %d. Recompte\nles cases.",
)
PUT_BACK = ("Put it back\non %s", "Remets-le\nen %s")
PUT_BACK_WAITING = ("Put it back\nin reserve", "Remets-le\nen réserve")
