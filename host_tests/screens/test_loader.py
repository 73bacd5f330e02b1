"""What stays loaded in each place of the box."""

import pytest

from dicebox.ui import loader
from dicebox_host.paths import firmware_sources
from support.imports import imported

MODULES = {
    name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
    for name, path in firmware_sources().items()
    if name != "main.py"
}


@pytest.mark.parametrize("place", loader.PLACES)
def test_a_kept_module_keeps_what_it_imports(place):
    """Or else the import would stay in memory unlisted, and be loaded a second time."""
    broken = set()
    for name, path in MODULES.items():
        for target in imported(path, lazily=False):
            module = target if target in MODULES else target.rpartition(".")[0]
            if module in MODULES and loader.needed(name, place) > loader.needed(module, place):
                broken.add((name, module))
    assert broken == set()


def test_advice_stays_only_in_its_own_game():
    for advice, place in (("dicebox.advice.dolls", "dolls"), ("dicebox.advice.search", "ur")):
        assert [other for other in loader.PLACES if loader.needed(advice, other)] == [place]
