"""One file a screen. The app loads each on first use."""
