import pytest

from dicebox_host.pictures import sprite_image, to_image


def lit(image):
    width, height = image.size
    return {(x, y) for x in range(width) for y in range(height) if image.getpixel((x, y))}


def test_a_byte_is_a_column_of_eight_with_its_low_bit_on_top():
    frame = bytearray(1024)
    frame[3] = 0x01
    frame[128 + 5] = 0x82
    frame[1023] = 0x80
    assert lit(to_image(bytes(frame))) == {(3, 0), (5, 9), (5, 15), (127, 63)}


def test_scaling_keeps_pixels_square_and_sharp():
    image = to_image(b"\0\x02" + bytes(1022), scale=2)
    assert image.size == (256, 128)
    assert lit(image) == {(2, 2), (3, 2), (2, 3), (3, 3)}


def test_a_sprite_may_end_inside_a_page():
    image = sprite_image(bytes([2, 9, 0x01, 0x00, 0x00, 0x01]))
    assert image.size == (2, 9)
    assert lit(image) == {(0, 0), (1, 8)}


def test_a_frame_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="1024 bytes, not 1023"):
        to_image(bytes(1023))
