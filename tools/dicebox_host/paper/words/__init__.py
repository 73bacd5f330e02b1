"""What the sheets say: one TOML file a language, with a table for each file of the kit."""

import functools
import re
import tomllib
from importlib import resources
from typing import Any

LANGUAGES = ("fr", "en")

Words = dict[str, Any]


@functools.cache
def load(lang: str) -> Words:
    text = resources.files(__name__).joinpath(f"{lang}.toml").read_text(encoding="utf-8")
    # The files are typed with plain spaces and apostrophes.
    text = re.sub(r"(?<=\S) (?=[:;!?»%]|mm\b)|(?<=«) ", "\u00a0", text).replace("'", "’")
    return tomllib.loads(text)
