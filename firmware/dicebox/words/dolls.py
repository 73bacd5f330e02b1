"""The words of the doll game."""

WITH_THE_BOX = ("With the box", "Avec la boîte")
PLAYERS = ("Players", "Joueurs")
YOUR_TURN = ("Your turn!", "À toi !")
MY_TURN = ("My turn!", "À moi !")
SCORES = ("Scores", "Scores")
PICK = ("Pick", "Choisir")
KEEP = ("Keep", "Garder")
SCORE = ("Score %d", "Marquer %d")
ON_AVERAGE = ("about %d.%d", "environ %d,%d")
ALL_KEPT = ("All five are kept", "Les cinq sont gardés")
ZERO = ("No token\non this row?", "Aucun jeton\nsur cette ligne ?")
