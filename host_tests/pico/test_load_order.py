"""A packed box loads a screen a module at a time, so that a press need not wait for all of it."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from dicebox.ui import loader
from dicebox_host import boards
from dicebox_host.pico.compiling import build_files, firmware_texts
from dicebox_host.pico.load_order import screens_needs
from dicebox_host.pico.pack import PACK, make_pack
from dicebox_host.pico.pack_reader import Pack

NEEDS = screens_needs({n: text for n, text in firmware_texts().items() if n.endswith(".py")})

ONE_AT_A_TIME = """
import sys, dicebox_host.sim.framebuf
sys.modules["framebuf"] = dicebox_host.sim.framebuf
import dicebox.app
for name in sys.argv[1:]:
    before = set(sys.modules)
    __import__("dicebox." + name)
    print(*(new for new in set(sys.modules) - before if new.startswith("dicebox.")))
"""


@pytest.mark.parametrize("screen", ["dolls.handover", "dolls.count", "ur.roll", "ur.think"])
def test_each_step_of_the_order_loads_one_module(screen):
    order = [*NEEDS[f"screens.{screen}"], f"screens.{screen}"]
    loaded = subprocess.check_output([sys.executable, "-c", ONE_AT_A_TIME, *order], text=True)
    assert len(order) > 3
    assert loaded.splitlines() == [f"dicebox.{name}" for name in order]


def test_the_pack_holds_each_screens_order(tmp_path):
    (tmp_path / "pack").write_bytes(build_files(boards.load("pico-ssd1306"))[PACK])
    pack = Pack(tmp_path / "pack")
    assert {name: pack.needed_by(name) for name in NEEDS} == NEEDS
    assert pack.needed_by("screens.nothing") == []
    pack.umount()


def test_a_lent_stream_outlasts_its_closing(tmp_path):
    (tmp_path / "pack").write_bytes(make_pack({"a.mpy": b"first", "b.mpy": b"other"}))
    pack, read = Pack(tmp_path / "pack", lends=True), bytearray(5)
    for name, contents in (("/a.mpy", b"first"), ("/b.mpy", b"other"), ("/a.mpy", b"first")):
        stream = pack.open(name, "rb")
        stream.readinto(read)
        stream.ioctl(4, 0)  # how MicroPython closes a stream
        assert read == contents
    pack.umount()


@pytest.mark.parametrize(("stirred", "calls"), [(False, 1), (True, 3)])
def test_loading_ahead_gives_way_to_a_press_and_still_ends(monkeypatch, stirred, calls):
    modules = {}
    monkeypatch.setattr(loader, "sys", SimpleNamespace(modules=modules))
    monkeypatch.setattr(loader, "needed_by", lambda _: ["a", "b"])
    monkeypatch.setattr(
        loader, "module", lambda n: modules.setdefault(n, SimpleNamespace(SCREEN=1))
    )
    screens = loader.Loader()
    for _ in range(calls):
        assert not screens.has("c")
        screens.load_ahead("c", SimpleNamespace(stirred=lambda: stirred))
    assert screens.has("c")
    assert list(modules) == ["a", "b", "screens.c"]
