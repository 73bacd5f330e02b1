"""Carries out drawing calls with whichever `framebuf` it is given. Runs on both Pythons."""

from binascii import hexlify, unhexlify


def _picture(framebuf, spec):
    data, width, height, stride, kind = spec
    data = unhexlify(data)
    if kind == "object":
        return framebuf.FrameBuffer(bytearray(data), width, height, framebuf.MONO_VLSB, stride)
    if kind == "view":
        return (memoryview(b"??" + data)[2:], width, height, framebuf.MONO_VLSB, stride)
    if kind == "list":
        return [bytearray(data), width, height, framebuf.MONO_VLSB, stride]
    return (data, width, height, framebuf.MONO_VLSB) + ((stride,) if stride != width else ())


def scribble(framebuf, sheet):
    """For each call: what it returned or raised, and the caller's buffer after it."""
    buffer = bytearray(unhexlify(sheet["noise"]))
    width, height, stride = sheet["layout"]
    target = framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB, stride)
    results = []
    for method, *arguments in sheet["calls"]:
        try:
            arguments = [_picture(framebuf, a) if isinstance(a, list) else a for a in arguments]
            result = getattr(target, method)(*arguments)
        except (TypeError, ValueError) as error:
            result = type(error).__name__
        results.append([result, hexlify(buffer).decode()])
    return results
