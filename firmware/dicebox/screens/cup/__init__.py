"""The dice cup: dice and holds, with no game."""
