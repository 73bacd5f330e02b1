"""One module for each file of the kit, with a `draw(sheet)`."""
