"""Real MicroPython for the tests: the makers' WebAssembly build, under Node."""

import functools
import json
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest

from dicebox_host.errors import DiceboxError
from dicebox_host.web import runtime

_PATIENCE_S = 120


def tier_missing(tier, cure):
    """Skip on a developer's computer, fail in CI."""
    if os.environ.get("CI"):
        pytest.fail(f"The {tier} tier must run in CI. {cure}", pytrace=False)
    pytest.skip(f"The {tier} tier was skipped. {cure}")


@functools.cache
def _fetched():
    try:
        return runtime.load()
    except DiceboxError as error:
        return error


def require_runtime(tier):
    build = _fetched()
    if isinstance(build, DiceboxError):
        tier_missing(tier, str(build))
    return build


class MicroPythonError(AssertionError):
    """Holds MicroPython's own traceback."""


class MicroPython:
    """A fresh interpreter. `files` maps absolute paths in its file system to their text."""

    def __init__(self, files):
        node = shutil.which("node")
        if not node:
            tier_missing("real MicroPython", "Install Node.js 18 or later.")
        build = require_runtime("real MicroPython")
        self._folder = tempfile.TemporaryDirectory()
        script = Path(self._folder.name, "micropython.mjs")
        script.write_text(build.script, "utf-8")
        script.with_suffix(".wasm").write_bytes(build.wasm)
        self._node = subprocess.Popen(
            [node, Path(__file__).with_suffix(".mjs"), script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.run("import json", files)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._node.kill()
        self._node.communicate()
        self._folder.cleanup()

    def run(self, code, files=None):
        print(json.dumps({"code": code, "files": files or {}}), file=self._node.stdin, flush=True)
        watchdog = threading.Timer(_PATIENCE_S, self._node.kill)
        watchdog.daemon = True
        watchdog.start()
        line = self._node.stdout.readline()
        watchdog.cancel()
        if not line:
            raise MicroPythonError(
                f"Node hung or ended (status {self._node.wait()}) in: {code[:200]}"
            )
        reply = json.loads(line)
        if reply["error"]:
            raise MicroPythonError("\n".join([*reply["printed"], reply["error"]]))
        return json.loads(reply["answer"])

    def value(self, expression):
        """The value of an expression, by way of JSON."""
        return self.run(f"_answer = json.dumps({expression})")
