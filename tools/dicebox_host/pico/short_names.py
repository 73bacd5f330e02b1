"""Gives the firmware's constants and private names a few short names to share.

MicroPython keeps every name that it has ever loaded, in the heap, even once the module is gone,
and searches them one by one at each import. Classes, public functions and line numbers stay as
they are, so a traceback still leads to the source.
"""

import ast
import io
import itertools
import re
import tokenize
from collections.abc import Iterator, Mapping

_CANDIDATE = re.compile(r"[A-Z][A-Z0-9_]+|_[A-Za-z]\w*")
_PACKAGE = "dicebox"


def shorten(sources: Mapping[str, str], keep: str = "") -> dict[str, str]:
    """Sources by path, renamed together. The names in the source `keep` are left alone."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    tokens = {path: _name_tokens(source) for path, source in sources.items()}
    ours = {name for tree in trees.values() for name in _bound(tree)}
    ours -= {name for tree in trees.values() for name in _fixed(tree)}
    ours -= {token.string for token in _name_tokens(keep)}
    ours = set(filter(_CANDIDATE.fullmatch, ours))
    mentions = {path: {t.string for t in found} & ours for path, found in tokens.items()}
    # A class shares its attributes with its bases, so their modules' names must differ too.
    scopes = [set().union(*(mentions[p] for p in _with_bases(path, trees))) for path in trees]
    short = _share(scopes)
    return {path: _renamed(sources[path], tokens[path], short) for path in sources}


def _share(scopes: list[set[str]]) -> dict[str, str]:
    """A short name for each name, different from those of all that it shares a scope with."""
    short: dict[str, str] = {}
    for name in sorted(set().union(*scopes), key=lambda n: (-sum(n in s for s in scopes), n)):
        taken = {short.get(other) for scope in scopes if name in scope for other in scope}
        # No underscore, which would hide a public `const` from other modules.
        short[name] = next(f"Z{n}" for n in itertools.count() if f"Z{n}" not in taken)
    return short


def _name_tokens(source: str) -> list[tokenize.TokenInfo]:
    found = tokenize.generate_tokens(io.StringIO(source).readline)
    return [token for token in found if token.type == tokenize.NAME]


def _renamed(source: str, tokens: list[tokenize.TokenInfo], short: Mapping[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed(tokens):
        if token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)


def _bound(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name


def _fixed(tree: ast.Module) -> Iterator[str]:
    """Names that mean something outside (`Pin.IN`), stand in a string, or compile to nothing."""
    foreign: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom) and not _ours(node):
            foreign |= {name for alias in node.names for name in (alias.name, alias.asname) if name}
    yield from foreign
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(base) | ast.Attribute(ast.Name(base)), name):
                if base in foreign:
                    yield name
            case ast.Call(ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(name), *_]):
                yield str(name)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))) if name[0] == "_":
                yield name
            case ast.JoinedStr():
                yield from re.findall(r"\w+", ast.unparse(node))


def _ours(node: ast.Import | ast.ImportFrom) -> bool:
    module = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
    return (module or _PACKAGE).partition(".")[0] == _PACKAGE


def _with_bases(path: str, trees: Mapping[str, ast.Module]) -> set[str]:
    """This module, and those that its classes inherit from, however remotely."""
    nodes = list(ast.walk(trees[path]))
    bases = {
        ast.unparse(base).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    }
    found = {path}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            folder = node.module.replace(".", "/")
            for alias in node.names:
                if (alias.asname or alias.name) in bases:
                    places = {f"{folder}.py", f"{folder}/__init__.py", f"{folder}/{alias.name}.py"}
                    for place in places & trees.keys() - {path}:
                        found |= _with_bases(place, trees)
    return found
