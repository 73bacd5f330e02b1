"""Reads a config's TOML, however an editor saved it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from dicebox_host import textfile
from dicebox_host.errors import DiceboxError

MAX_BYTES = 64 * 1024
MAX_LINE = 1000

# A comment, a string (in straight quotes, or the curly ones of a word processor), or the rest.
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<string>"(?:[^"\\]|\\.)*"|'[^']*')
      | [“”„«‘](?P<curly>[^“”»"]*)[“”»’]
      | .""",
    re.VERBOSE,
)
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"


def read(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise DiceboxError(
            f"The file is over {MAX_BYTES // 1024} KiB, too big for a board config: "
            "check that it is the right one."
        )
    lines = textfile.decode(data).split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE:
            raise DiceboxError(f"line {number} is over {MAX_LINE:,} characters long: shorten it.")
    try:
        values = tomllib.loads("\n".join(_TOKEN.sub(_plain, line) for line in lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise DiceboxError(_explain(str(error), lines)) from None
    except RecursionError:
        raise DiceboxError(
            "Brackets are nested too deeply: write one key = value a line."
        ) from None
    if not values:
        raise DiceboxError("The file holds no settings: start from a copy of pico-ssd1306.toml.")
    return values


def _plain(token: re.Match[str]) -> str:
    """Outside strings, neither letter case nor the kind of space matters."""
    text = token[0]
    if token["string"]:
        return text
    if token["curly"] is not None:
        return f'"{token["curly"]}"'
    if token["comment"] or text in _INVISIBLE:
        return ""
    return " " if text.isspace() else text.lower()


def _explain(error: str, lines: list[str]) -> str:
    place = re.search(r"at line (\d+)", error)
    if not place:
        return "The file ends inside a quote or a bracket: close it."
    typed = " ".join(lines[int(place[1]) - 1].split("#")[0].split())
    typed = "".join(letter if letter.isprintable() else "?" for letter in typed[:50])
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        return f"line {place[1]} ({typed}) repeats an earlier key or table: keep only one."
    return (
        f"line {place[1]} ({typed}) is not valid TOML: write [table] or key = value, "
        "with words in double quotes and numbers with no leading zero, space or unit."
    )
