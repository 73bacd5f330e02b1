"""The drivers' machine code, through the emulated chip's own I2C and SPI hardware."""

import random

import pytest

from dicebox_dev.bench.panels import PanelOnChip, square, variant

WAVESHARE = "waveshare-pico-oled-1.3"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("pico-sh1106", {"flip": True, "column_offset": 0}),
        ("pico-ssd1309", {}),
        (WAVESHARE, {}),
        (WAVESHARE, {"flip": True, "spi": None}),
    ],
)
def test_the_glass_equals_the_frame(name, changes):
    chance = random.Random(1)
    frames = [bytearray(chance.randbytes(1024))]
    for _ in range(3):
        frames.append(frames[-1].copy())
        for at in (0, 127, 128, 1023, *chance.sample(range(1024), 30)):
            frames[-1][at] ^= chance.randrange(1, 256)
    panel = PanelOnChip(variant(name, **changes), frames)
    for frame in frames:
        panel.show_next()
        assert panel.box.picture() == frame


def test_the_baseline_sends_what_the_stock_driver_does():
    frames = [square(2, 4, 7), square(2, 20, 7)]
    panel = PanelOnChip(variant("pico-ssd1306"), frames, whole_frames=True)
    panel.show_next()
    assert panel.show_next().bus_bytes == 1037
    assert panel.box.picture() == frames[1]
