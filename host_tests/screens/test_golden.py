"""Every screen, in both languages, against its recorded picture.

After a change that is meant, run `make pictures` and look at what changed.
"""

import pytest
from PIL import Image

from dicebox_dev import pictures, scenes
from dicebox_host.pictures import to_image


@pytest.mark.parametrize("language", pictures.LANGUAGES)
@pytest.mark.parametrize("tour", scenes.TOURS)
def test_screens_match_their_pictures(tour, language):
    frames = scenes.frames(tour, language)
    golden = Image.open(pictures.GOLDEN / f"{tour}-{language}.png")
    changed = [
        name
        for place, (name, frame) in enumerate(frames.items())
        if golden.crop(pictures.cell(place)).tobytes() != to_image(frame).convert("L").tobytes()
    ]
    assert changed == []
    assert golden.size == pictures.sheet(list(frames.values())).size
