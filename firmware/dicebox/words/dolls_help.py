"""The help pages of the doll game and of the scorekeeper."""

ROLL = ("Roll the five dice,\nup to three times.", "Lance les cinq dés,\njusqu'à trois fois.")
KEEP = ("Keep one doll's dice\nand roll the others.", "Garde les mêmes,\nrelance les autres.")
TOKENS = (
    "A token for each one.\nA star counts too!",
    "Un jeton pour chacune.\nL'étoile compte aussi !",
)
ONCE = (
    "Each doll only once:\nfive rounds in all.",
    "Chaque poupée une fois :\ncinq manches en tout.",
)
WIN = ("The most tokens\nwin the game.", "Qui a le plus de jetons\ngagne la partie.")
ENTER = ("Pick the doll, then\nadd your tokens.", "Choisis la poupée, puis\najoute tes jetons.")
