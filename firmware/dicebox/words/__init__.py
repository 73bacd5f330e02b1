"""Everything that the box says, as (English, French) pairs. Lines are broken by hand.

This file has the words of the shared screens. Each game's words load with that game.
"""

BACK = ("Back", "Retour")
YES = ("Yes", "Oui")
NO = ("No", "Non")
HOLD = ("Hold", "Maintiens")
PLAY = ("Play", "Jouer")
ROLL = ("Roll", "Lancer")
HELP = ("How to play", "Comment jouer")

DOLLS = ("Dolls", "Poupées")
SCOREKEEPER = ("Scorekeeper", "Compte-points")
UR = ("Ur", "Ur")
CUP = ("Dice cup", "Gobelet à dés")
GAMES = (DOLLS, ("Royal d'Ur", "Royal d'Ur"), "Finkel", "Masters", "Blitz")
HISTORY = ("Past games", "Parties passées")
TALLY = ("Dice tally", "Bilan des dés")
SETTINGS = ("Settings", "Réglages")
TEACHER = ("Teacher", "Enseignant")
TEACHER_ONLY = ("The teacher's\npage", "La page de\nl'enseignant")

RESUME = ("Resume", "Reprendre")
RESUME_GAME = ("Carry on?", "On continue ?")
LAST_GAME = ("Last game", "Dernière partie")
ROUND = ("Round %d/5", "Manche %d/5")
TURN = ("Turn %d", "Tour %d")
GIVE_UP = ("Give up the game\nin progress?", "Abandonner la\npartie en cours ?")

CARRY_ON = ("Carry on", "Continuer")
UNDO = ("Undo", "Annuler le coup")
HINT = ("Hint", "Conseil")
BOARDS = ("Scores", "Scores")
BOARD = ("The board", "Le plateau")
CHECK_BOARD = ("Check the board", "Vérifier le plateau")
SKIP = ("Absent player", "Joueur absent")
SKIP_PLAYER = ("This player\nleaves the game?", "Ce joueur quitte\nla partie ?")
END = ("End the game", "Finir la partie")
END_GAME = ("End the game\nnow?", "Finir la partie\nmaintenant ?")
MENU = ("Menu", "Menu")

REMATCH = ("Play again", "Rejouer")
WINNER = ("Well done!", "Bravo !")
SHARED_WIN = ("A shared win!", "Victoire partagée !")
NO_WINNER = ("No winner", "Pas de gagnant")
SIDE_WINS = (("Light wins!", "Clair gagne !"), ("Dark wins!", "Foncé gagne !"))

CANNOT_SAVE = (
    "The box cannot\nsave. You can play\non, but leave it\nswitched on.",
    "La boîte ne peut\npas enregistrer.\nTu peux jouer,\nsans l'éteindre.",
)
LOST_MOVES = (
    "Early moves were\ndamaged and can't\nbe undone. The\ngame goes on.",
    "Les premiers coups\nsont perdus : on ne\npeut plus y revenir.\nLa partie continue.",
)
# By what power-on found, from LOST_ACTION on.
FOUND = (
    (
        "A save was\ndamaged. The last\naction may have\nbeen lost.",
        "Une sauvegarde est\nabîmée. La dernière\naction est peut-être\nperdue.",
    ),
    LOST_MOVES,
    (
        "The saves were\ndamaged. The game\nand the settings\nare lost.",
        "Les sauvegardes sont\nabîmées. La partie\net les réglages\nsont perdus.",
    ),
    ("Saves too new:\nupdate Dicebox.\nSauvegardes trop\nrécentes : mettre\nDicebox à jour.",)
    * 2,  # the language is among the settings that cannot be read
)
