"""Text files as people save them: any usual encoding, any line ends."""

import codecs
import re
import unicodedata

from dicebox_host.errors import DiceboxError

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
# Files joined end to end have a byte order mark at each joint.
_LEADING_MARK = re.compile(r"^\ufeff+", re.MULTILINE)
# Normalising is quadratic in a run of combining marks, so it is given short runs only.
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,64}")


class NotText(DiceboxError):
    """A file that cannot be read as text, and the first line known to be at fault."""

    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(f"The file {cause}: save it as plain text in UTF-8.")
        self.line = line


def decode(data: bytes) -> str:
    """The text of a file: composed accents, LF line ends and no byte order mark.

    Raises NotText for what is not text.
    """
    for start, kind in _DOCUMENTS:
        if data.startswith(start):
            raise NotText(f"is {kind}, not text")
    encoding = _wide_encoding(data)
    if encoding:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise NotText(f"starts as {encoding[:6]} but is damaged or cut short") from None
    else:
        text = _narrow_text(data)
    text = _LINE_END.sub("\n", text.removesuffix("\x1a"))  # old editors close with Ctrl-Z
    text = _LEADING_MARK.sub("", text)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise NotText(f"is not text (control code {ord(control[0])} on line {line})", line)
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
    for number, line in enumerate(lines, 1):
        try:
            decoded.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            try:
                decoded.append(line.decode("cp1252"))
            except UnicodeDecodeError:
                raise NotText("is not text in UTF-8, UTF-16 or Windows-1252", number) from None
    return "".join(decoded)
