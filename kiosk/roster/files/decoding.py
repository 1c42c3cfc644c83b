"""Turns a file's bytes into text."""

import re

from kiosk.roster.files.document import Document
from kiosk.roster.files.kinds import wrong_kind
from kiosk.roster.limits import MOST_BYTES
from kiosk.roster.problems import Harm, Note

_GZIP = b"\x1f\x8b"
_LIKELY = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp1250", "cp1251"),
)
_SPELLINGS = (
    *("cp1252", "mac-roman", "cp850", "cp1250", "cp1257", "cp1254", "cp1251", "cp1253"),
    *("cp1255", "cp1256", "gb18030", "big5", "cp932", "cp949", "utf-8"),
)
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")


def decode(content: bytes, spelling: str = "") -> Document:
    """`spelling` is the host's pick among the `spellings` of an earlier reading."""
    import chardet  # slow to load, and a paste does not need it

    found = chardet.detect(
        content, include_encodings=_LIKELY, max_bytes=MOST_BYTES, compat_names=False
    )
    encoding = spelling if spelling in _SPELLINGS else found["encoding"]
    if not encoding or content.startswith(_GZIP):  # a short one may pass for text
        raise wrong_kind()
    text = content.decode(encoding, "replace")
    if content.isascii() or (encoding.lower().startswith("utf") and not spelling):
        return Document(text)
    sample = b", ".join([*dict.fromkeys(_ACCENTED_WORD.findall(content))][:4])
    spellings: dict[str, str] = {}
    for each in (encoding, *_SPELLINGS):
        if (words := sample.decode(each, "replace")) not in spellings.values():
            spellings[each] = words
    check = Note("Please check the accents: %(words)s.", Harm.NONE, words=spellings[encoding])
    return Document(text, notes=[check], spellings=spellings)
