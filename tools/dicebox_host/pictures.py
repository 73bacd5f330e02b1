"""The panel's frames and the box's sprites as Pillow images."""

from PIL import Image

WIDTH, HEIGHT = 128, 64


def to_image(frame: bytes, scale: int = 1) -> Image.Image:
    """A MONO_VLSB frame as a 1-bit image, lit pixels white, each `scale` pixels square."""
    return _from_pages(frame, WIDTH, HEIGHT, scale)


def sprite_image(sprite: bytes, scale: int = 1) -> Image.Image:
    """The same for a sprite, whose first two bytes are its width and height."""
    return _from_pages(sprite[2:], sprite[0], sprite[1], scale)


def _from_pages(data: bytes, width: int, height: int, scale: int) -> Image.Image:
    pages = -(-height // 8)
    if len(data) != pages * width:
        raise ValueError(f"a {width}x{height} picture has {pages * width} bytes, not {len(data)}")
    # A column's bytes, low bit first, are one row of the transposed picture.
    columns = b"".join(data[x::width] for x in range(width))
    image = Image.frombytes("1", (height, width), columns, "raw", "1;R")
    image = image.transpose(Image.Transpose.TRANSPOSE)
    return image.resize((width * scale, height * scale), Image.Resampling.NEAREST)
