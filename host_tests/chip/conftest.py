"""The emulator tier: real MicroPython and our machine code on an emulated RP2040."""

import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def needs_micropython():
    if not os.environ.get("MICROPYTHON_UF2"):
        pytest.skip(
            "The emulator tier was skipped. Set MICROPYTHON_UF2 to the path of MicroPython's "
            "RPI_PICO .uf2 file to run it."
        )
