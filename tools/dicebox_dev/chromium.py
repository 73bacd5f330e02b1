"""Finds and starts the Chromium that the page's tests, benchmark and picture use."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

CURE = "Install Chromium (on Debian: apt install chromium), or set CHROMIUM to its path."
_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright) -> Browser:
    path = find()
    if not path:
        raise SystemExit(CURE)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-gpu", "--disable-quic"]
    )
