"""The `dicebox` command: simulator, record checker, installer, paper kit and web page."""
