"""Text files as people save them: any usual encoding, any line ends."""

import codecs
import re
import unicodedata

from dicebox_host.errors import DiceboxError

_CURE = "save it as plain text in UTF-8."

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_DOCUMENTS = (
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "an office document or a ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a compressed archive"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
# Two CRs before an LF come from a Windows file that was converted twice.
_LINE_END = re.compile(r"\r\r\n|\r\n?")
# Normalising is quadratic in a run of combining marks, so it is given short runs only.
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,64}")


def decode(data: bytes) -> str:
    """The text of a file: composed accents, LF line ends and no byte order mark.

    Raises DiceboxError for what is not text.
    """
    for start, kind in _DOCUMENTS:
        if data.startswith(start):
            raise DiceboxError(f"The file is {kind}, not text: {_CURE}")
    encoding = _wide_encoding(data)
    if encoding:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise DiceboxError(
                f"The file starts as {encoding[:6]} text but is damaged or cut short: {_CURE}"
            ) from None
    else:
        text = _narrow_text(data)
    # Files joined end to end have a mark at each joint, and old editors close with Ctrl-Z.
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix("\x1a"))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise DiceboxError(
            f"The file is not text (control character {ord(control[0]):#04x} on line {line}): "
            + _CURE
        )
    if text.isascii():
        return text
    return _ACCENTED.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 by its mark, or else UTF-16 by the zero half of each Latin letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < max(even, odd) / 8:
        return "UTF-16-BE" if even > odd else "UTF-16-LE"
    return None


def _narrow_text(data: bytes) -> str:
    """UTF-8 or Windows-1252, chosen line by line: two editors may have shared the file."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    decoded = []
    for line in lines:
        try:
            decoded.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            try:
                decoded.append(line.decode("cp1252"))
            except UnicodeDecodeError:
                raise DiceboxError(
                    f"The file is not text in UTF-8, UTF-16 or Windows-1252: {_CURE}"
                ) from None
    return "".join(decoded)
