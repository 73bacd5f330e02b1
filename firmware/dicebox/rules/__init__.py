"""The rules of every game: pure, with no clock, entropy or storage."""
