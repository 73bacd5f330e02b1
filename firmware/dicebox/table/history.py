"""Past games: `games/<number>` holds a game's last page, `games/<number>.log` the earlier ones."""

from dicebox.table.match import read_match
from dicebox.table.seal import Damaged, Newer, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.ports import Storage
    from dicebox.table.match import Match

_BLOCK = 4096
_LOG_BLOCKS = 50  # past this, the oldest games keep their result and lose their early moves
_SPARE_BYTES = 8 * _BLOCK


def store(storage: "Storage", number: int, match: "Match") -> None:
    try:
        match.log.write()
    finally:
        storage.write("games/%d" % number, seal(match.pack()))


def load(storage: "Storage", number: int) -> "Match":
    """Raises Damaged or Newer."""
    return read_match(_body(storage, number), storage, number)


def _body(storage: "Storage", number: int) -> bytes:
    try:
        return unseal(storage.read("games/%d" % number))
    except OSError:
        raise Damaged from None


def files(storage: "Storage") -> list[tuple[int, str, int]]:
    """The number, name and size of each file, the newest game first."""
    found = []
    for name, size in storage.sizes("games").items():
        stem = name.split(".")[0]
        if stem and all("0" <= digit <= "9" for digit in stem) and len(stem) < 10:
            found.append((int(stem), name, size))
    return sorted(found, reverse=True)


def prune(storage: "Storage", oldest: int, current: int) -> None:
    """Remove the games before `oldest`, and the logs that there is no room for."""
    logs = []
    for number, name, size in files(storage):
        if number < oldest:
            _remove(storage, number, name)
        elif name.endswith(".log") and number < current:
            logs.append((number, name, -(-size // _BLOCK)))
    blocks = sum(log[2] for log in logs)
    while logs and (blocks > _LOG_BLOCKS or storage.free() < _SPARE_BYTES):
        number, name, size = logs.pop()
        _remove(storage, number, name)
        blocks -= size


def _remove(storage: "Storage", number: int, name: str) -> None:
    try:
        _body(storage, number)
    except Newer:
        return
    except Damaged:
        pass
    storage.remove("games/" + name)
