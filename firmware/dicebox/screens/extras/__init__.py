"""The screens beside the games: settings, history, tally and self-test."""
