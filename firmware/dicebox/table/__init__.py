"""The game in progress: actions, undo, saves, history and settings."""
