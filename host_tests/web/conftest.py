"""The page, opened from a file in Chromium, beside a simulated box given the same presses."""

import pytest
from playwright.sync_api import sync_playwright

from dicebox_dev import chromium
from dicebox_dev.tab import Tab
from dicebox_host.sim.box import SimBox
from dicebox_host.web.page import board, write_page
from support.wasm import require_runtime, tier_missing


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    require_runtime("browser")
    file = tmp_path_factory.mktemp("clé USB") / "boîte à dés.html"
    write_page(file)
    return file


@pytest.fixture(scope="module")
def browser():
    if not chromium.find():
        tier_missing("browser", chromium.CURE)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def profile(browser):
    """Makes fresh browser profiles. Any request or unexpected error in them fails the test."""
    contexts, requests, errors = [], [], []

    def make(script="", errors_expected=False, **options):
        context = browser.new_context(**{"locale": "en-GB", "offline": True, **options})
        context.add_init_script(script)
        context.on("request", lambda request: requests.append(request.url))
        if not errors_expected:
            context.on("weberror", lambda failure: errors.append(failure.error))
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors
    outside = {url for url in requests if not url.startswith("data:")}
    assert [url.partition(":")[0] for url in outside] == ["file"]  # the page itself


class Pair:
    """Presses both, and fails as soon as the page's picture is not the simulator's."""

    def __init__(self, context, file, seed=3):
        self.sim = SimBox(board(), seed=seed)
        self.tab = Tab(context.new_page(), file, seed)
        self.page = self.tab.page
        self.compare()

    @property
    def app(self):
        return self.sim.app

    def compare(self):
        self.tab.settle()
        for _ in range(100):  # long news takes turns on the screen, and the page's clock runs on
            if self.tab.picture() == self.sim.picture():
                return
            self.page.wait_for_timeout(100)
        assert self.tab.picture() == self.sim.picture(), f"on screen {self.sim.screen!r}"

    def press(self, words):
        for word in words.split():
            self.tab.press(word)
            self.expect(word)

    def expect(self, words):
        """The page has been pressed some other way, which should amount to these words."""
        self.sim.press(words)
        self.compare()

    def reload(self):
        self.tab.reload()
        self.sim.restart()
        self.compare()


@pytest.fixture
def pair(profile, page_file):
    return lambda script="", **options: Pair(profile(script, **options), page_file)
