"""The package as someone else installs it: in a fresh environment, far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path

import pytest

from dicebox_dev.player import Player
from dicebox_host import boards, paper
from dicebox_host.cli import main
from dicebox_host.sim.box import SimBox
from dicebox_host.web import page
from support.wasm import require_runtime

pytestmark = pytest.mark.packaging

CHECKOUT = Path(__file__).resolve().parents[2]


def run(folder, *command, stdin=None):
    # PYTHONPATH would lead back to the checkout, and a hook's GIT_DIR to its repository.
    hidden = ("PYTHONPATH", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        command, cwd=folder, env=environment, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_checkout(folder):
    """What a commit of everything would hold."""
    listing = run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(CHECKOUT / name, folder / name)


def built_wheel(source):
    run(source, sys.executable, "-m", "build")  # the source archive, then a wheel from that
    return next(source.glob("dist/*.whl"))


def git_url(source):
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Copy"]):
        run(source, "git", *settings, *command)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module", params=[built_wheel, git_url])
def dicebox(request, tmp_path_factory):
    source, home = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("home")
    copy_of_the_checkout(source)
    venv.create(home / "venv", with_pip=True)
    programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    compiler = f"mpy-cross=={version('mpy-cross')}"  # the same, so that builds can be compared
    pip = [programs / "python", "-m", "pip"]
    run(home, *pip, "install", "--no-compile", request.param(source), compiler)
    source.rename(home / "out of reach")
    return lambda *arguments, stdin=None: run(home, programs / "dicebox", *arguments, stdin=stdin)


@pytest.mark.parametrize("game", ["dolls", "ur"])
def test_sim_plays_a_game_to_its_end(dicebox, game):
    play = Player(SimBox(seed=4))
    if game == "dolls":
        play.start_dolls(2)
    else:
        play.start_ur(level=1)
    play.play_to_the_end()
    played = json.loads(dicebox("sim", "--seed", "4", "--json", "--press", " ".join(play.log)))
    assert played["screen"] == play.screen.name
    verdict = json.loads(dicebox("check", "--json", "-", stdin=played["record"]))
    assert verdict["over"]
    assert verdict["winners"]


def test_boards_finds_every_config(dicebox):
    listing = dicebox("boards")
    assert all(name in listing for name in boards.names())


def test_build_finds_the_whole_firmware(dicebox, tmp_path):
    dicebox("build", "--out", tmp_path / "installed")
    main(["build", "--out", str(tmp_path / "here")], standalone_mode=False)
    installed, here = (
        {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}
        for folder in (tmp_path / "installed", tmp_path / "here")
    )
    assert Path("main.py") in installed
    assert installed == here


def test_print_finds_its_words_and_fonts(dicebox, tmp_path):
    dicebox("print", "--lang", "fr", "--out", tmp_path / "installed")
    for path in paper.write_kit(tmp_path / "here", "fr", "a4", False):
        assert (tmp_path / "installed" / path.name).read_bytes().startswith(b"%PDF")


def test_web_writes_the_same_page(dicebox, tmp_path):
    require_runtime("browser")
    dicebox("web", "--out", tmp_path / "box.html")
    assert (tmp_path / "box.html").read_bytes() == page.render().encode()
