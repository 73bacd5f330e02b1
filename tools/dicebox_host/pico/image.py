"""One drag-and-drop image: MicroPython, then a filesystem that holds the box."""

from collections.abc import Mapping
from dataclasses import replace

from dicebox_host.boards.chips import CHIPS
from dicebox_host.pico import filesystem
from dicebox_host.pico.base import Base


def make_uf2(base: Base, chip: str, files: Mapping[str, bytes]) -> bytes:
    layout = CHIPS[chip]
    image = replace(base.image, pages=dict(base.image.pages))
    blocks = filesystem.live_blocks(filesystem.make_image(files, layout.blocks))
    for number, block in blocks.items():
        image.put(layout.flash_start + number * filesystem.BLOCK, block)
    return image.to_bytes()
