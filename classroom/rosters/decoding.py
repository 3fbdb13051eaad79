"""Bytes to text. A file without a byte-order mark does not say how it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice

from classroom.rosters import limits
from classroom.rosters.code_pages import likeliest_code_page
from common.refusals import Invalid
from common.text import say

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMATS = {
    rb"%PDF": "PDF",
    rb"\{\\rtf": "RTF",
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"\x1f\x8b": "gzip",
    rb"(?i)\s*<(!doctype|html|head|meta|table)": "HTML",
    rb"\s*<\?xml": "XML",
    rb'\s*(\{\s*"|\[\s*[{"])': "JSON",
}


def decode(data: bytes, encoding: str | None, language: str) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    data = data.removeprefix(codecs.BOM_UTF8)
    for opening, kind in _OTHER_FORMATS.items():
        if re.match(opening, data[:200]):
            raise Invalid(
                say(
                    "%(kind)s files cannot be imported. Save the list as CSV or XLSX, "
                    "or copy the names and paste them.",
                    kind=kind,
                )
            )
    encoding = encoding or _wide_encoding(data)
    if encoding:
        text = _decode_as(data, encoding)
    else:
        text, encoding = _decode_narrow(data, language)
    opening_text = text[:4000].replace("\0", "")
    junk = sum(
        unicodedata.category(char) in ("Cc", "Co", "Cn") and char not in "\t\n\v\f\r\x1a\x1b\uf0b7"
        for char in opening_text
    )
    if junk > len(opening_text) / 20:
        raise _not_text()
    return text, encoding


def _not_text() -> Invalid:
    return Invalid(say("This file is neither text nor a workbook. Save the list as CSV or XLSX."))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 has a zero beside every ASCII character, nearly always on the same side.
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > max(len(data[:4000]) / 20, 4 * min(even, odd)) and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise Invalid(say("There is no encoding “%(name)s”.", name=encoding[:40])) from None
    except ValueError:
        raise Invalid(
            say(
                "The file cannot be read as %(name)s text. Save it again as CSV UTF-8.",
                name=encoding,
            )
        ) from None


def _decode_narrow(data: bytes, language: str) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return data.decode(), "utf-8"
    # Without quotation marks, each line is a row in whichever code page.
    is_too_long = b'"' not in data and _more_lines(
        rb"[0-9A-Za-z]", data, than=limits.MAX_ROWS + limits.TOP_ROWS + 1
    )
    if is_too_long or _more_lines(rb"[\x80-\xff]", data, than=limits.MAX_LINES):
        raise limits.too_many_rows()
    lines = re.findall(rb"[^\r\n]+[\r\n]*|[\r\n]+", data)
    accented = [line for line in lines if not line.isascii()]
    legacy = [line for line in accented if not _is_utf8(line)]
    # Two programs may have written to one file, but a few lines are valid UTF-8 by chance.
    mixed = len(legacy) <= len(accented) * 2 / 3
    encoding = likeliest_code_page(legacy if mixed else accented, language)
    if encoding is None:
        raise _not_text()
    if not mixed:
        return _decode_as(data, encoding), encoding
    text = "".join(_decode_as(line, "utf-8" if _is_utf8(line) else encoding) for line in lines)
    return text, encoding


def _more_lines(holding: bytes, data: bytes, *, than: int) -> bool:
    return any(islice(re.finditer(holding + rb"[^\r\n]*", data), than, None))


def _is_utf8(line: bytes) -> bool:
    return len(line.decode(errors="ignore").encode()) == len(line)
