"""Each driver against each controller: the symptoms that the build guide describes."""

import pytest

from dicebox_dev.wiring_symptoms import card, symptom
from support.panel_rig import pixels_of

CARD = pixels_of(card())


def describe(picture):
    seen = pixels_of(picture)
    if seen == CARD:
        return "good"
    if not seen:
        return "dark"
    if {(x + 2, y) for x, y in seen if x < 126} == {(x, y) for x, y in CARD if x >= 2}:
        return "2-left"
    if {(x - 2, y) for x, y in seen if x >= 2} == {(x, y) for x, y in CARD if x < 126}:
        return "2-right"
    return "pieces"


@pytest.mark.parametrize(
    ("configured", "symptoms"),
    [
        ("ssd1306", "good 2-left good pieces"),
        ("sh1106", "dark good 2-right pieces"),
        ("ssd1309", "dark 2-left good pieces"),
        ("sh1107", "dark dark pieces good"),
    ],
)
def test_symptoms(configured, symptoms):
    fitted = ["ssd1306", "sh1106", "ssd1309", "sh1107"]
    assert [describe(symptom(configured, one)) for one in fitted] == symptoms.split()
