"""Records what a simulated panel shows, as an animated GIF."""

from pathlib import Path

from dicebox_host.pictures import to_image
from dicebox_host.sim.box import SimBox

_SHORTEST_MS = 20  # browsers slow anything quicker right down
_LONGEST_MS = 3000


class Film:
    """Pass `shoot` to a SimBox as its `on_picture`."""

    def __init__(self) -> None:
        self._frames: list[tuple[bytes, int]] = []  # each with the millisecond when it appeared
        self._added_ms = 0

    def shoot(self, box: SimBox) -> None:
        picture = box.picture()
        if not self._frames or picture != self._frames[-1][0]:
            self._frames.append((picture, box.chip.us // 1000 + self._added_ms))

    def linger(self, ms: int) -> None:
        """Give a viewer longer to look at the last picture than the box was given."""
        self._added_ms += ms

    def save(self, path: Path, scale: int) -> None:
        moments = [moment for _, moment in self._frames]
        ends = [*moments[1:], moments[-1] + _LONGEST_MS]
        durations = [
            min(max(end - start, _SHORTEST_MS), _LONGEST_MS)
            for start, end in zip(moments, ends, strict=True)
        ]
        images = (to_image(frame, scale).convert("L") for frame, _ in self._frames)
        next(images).save(
            path, "GIF", save_all=True, append_images=images, duration=durations, loop=0
        )
