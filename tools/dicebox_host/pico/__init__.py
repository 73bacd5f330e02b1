"""Getting the firmware onto a Pico: compiling, the mpremote link and UF2 images."""
