"""The firmware's Storage, on each kind of simulated flash."""

import itertools
import random

import pytest

from dicebox_host.sim.box import storage_on
from dicebox_host.sim.directory import DirectoryFlash
from dicebox_host.sim.flash import MemoryFlash
from dicebox_host.sim.littlefs_flash import LittleFlash, PowerCut
from support.probe import probe_box


@pytest.fixture(params=["memory", "directory", "littlefs"])
def flash(request, tmp_path):
    if request.param == "directory":
        return DirectoryFlash(tmp_path / "flash")
    return MemoryFlash() if request.param == "memory" else LittleFlash()


def test_what_is_absent_is_no_error(flash):
    storage = storage_on(flash)
    storage.remove("games/1")
    assert (storage.read("games/1"), storage.sizes("games")) == (None, {})


def test_files_are_written_replaced_listed_and_removed(flash):
    storage = storage_on(flash)
    free = storage.free()
    storage.write("games/1", b"a" * 9000)
    storage.write("games/2", b"a longer one")
    storage.write("games/2", b"short")
    storage.write("games/deeper/still/3", b"")
    assert storage.sizes("games") == {"1": 9000, "2": 5}
    assert storage.free() <= free - 9000
    parts = [storage.read("games/2", *span) for span in [(), (1, 2), (3, 99), (99, 1), (0, 0)]]
    assert parts == [b"short", b"ho", b"rt", b"", b""]
    storage.remove("games/1")
    assert storage.sizes("games") == {"2": 5}


def test_writing_at_an_offset_keeps_what_lies_before(flash):
    storage = storage_on(flash)
    storage.write_at("games/1.log", 0, b"abcdef")
    storage.write_at("games/1.log", 4, b"XYZ")
    assert storage.read("games/1.log") == b"abcdXYZ"
    storage.write_at("games/1.log", 0, b"new")
    assert storage.read("games/1.log") == b"new"
    storage.write_at("games/lost.log", 2, b"end")
    assert storage.read("games/lost.log") == b"\0\0end"


@pytest.mark.parametrize("fault", ["failing", "full"])
def test_a_refused_write_raises_and_keeps_the_old_file(flash, fault):
    storage = storage_on(flash)
    storage.write("save/a", b"old")
    setattr(flash, fault, True)
    for name in ("save/a", "save/b", "games/1"):
        with pytest.raises(OSError):
            storage.write(name, b"new")
    assert (storage.read("save/a"), storage.sizes("save")) == (b"old", {"a": 3})


def test_a_folder_in_a_files_place_is_an_error_and_not_an_absence(flash):
    storage = storage_on(flash)
    storage.write("save/a/oops", b"x")
    with pytest.raises(OSError):
        storage.read("save/a")
    with pytest.raises(OSError):
        storage.write("save/a", b"x")


def test_a_littlefs_that_really_fills_up_keeps_the_old_file():
    storage = storage_on(LittleFlash(blocks=16))
    storage.write("games/1", b"old" * 500)
    with pytest.raises(OSError):
        storage.write("games/1", bytes(70_000))
    assert storage.read("games/1") == b"old" * 500


def test_replacing_a_small_file_is_one_commit():
    flash = LittleFlash()
    storage = storage_on(flash)
    storage.write("save/a", bytes(200))
    before = flash.programs
    storage.write("save/a", b"x" * 200)
    assert flash.programs - before == 1


def outcomes_of_cuts(write, old):
    """What `games/1` holds after a cut at each program and erase that `write` makes."""
    base = LittleFlash()
    if old is not None:
        storage_on(base).write("games/1", old)
    found = set()
    for allowed in range(100):
        for tear in (None, random.Random(allowed)):
            flash = LittleFlash(image=base.image)
            flash.cut_in, flash.tear = allowed, tear
            try:
                write(flash)
            except PowerCut:
                flash.power_on()
                found.add(storage_on(flash).read("games/1"))
                assert set(storage_on(flash).sizes("games")) <= {"1"}
            else:
                return found | {storage_on(flash).read("games/1")}
    raise AssertionError("the write never finished")


@pytest.mark.parametrize("old", [None, b"old", b"old" * 2000], ids=["new", "small", "large"])
@pytest.mark.parametrize("size", [100, 512, 6000])
def test_a_cut_leaves_the_old_file_or_the_whole_new_one(old, size):
    new = b"n" * size
    assert outcomes_of_cuts(lambda f: storage_on(f).write("games/1", new), old) == {old, new}


def test_the_cuts_do_catch_a_file_that_is_created_directly():
    def naive(flash):
        flash.mkdir("games")
        flash.store("games/1", b"new")

    assert b"" in outcomes_of_cuts(naive, None)


def test_a_cut_while_a_file_is_created_in_a_large_folder_hides_no_other_file():
    base = LittleFlash()
    names = [str(number) for number in range(10, 70)]
    for name in names:
        storage_on(base).write("games/" + name, bytes(100))
    for allowed in itertools.count():
        flash = LittleFlash(image=base.image)
        flash.cut_in = allowed
        try:
            storage_on(flash).write("games/70", bytes(100))
            break
        except PowerCut:
            assert set(probe_box(storage=flash).storage.sizes("games")) >= set(names)
    assert allowed >= 4  # the rename took two commits
