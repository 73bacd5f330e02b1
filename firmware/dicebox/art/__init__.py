"""Pictures and the font, generated from firmware/art/ by `python -m dicebox_dev.art`.

A sprite is `bytes`: its width, its height, then MONO_VLSB pages.
"""
