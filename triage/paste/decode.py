"""From a file's bytes to its text."""

import io
import sys
from pathlib import Path

from charset_normalizer import from_bytes

from triage.errors import InputError

LIMIT = 25 * 1024 * 1024
OVER_LIMIT = "over the limit of 25 MB; keep the part round the failure"

# What shells and editors write. Among all known encodings, a short text is too often taken for a rare one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "gb18030", "cp932", "cp949", "cp1251"]


def decode(data: bytes, name: str = "the input") -> str:
    if len(data) > LIMIT:
        raise InputError(f"{name} is {OVER_LIMIT}")
    readings = from_bytes(data, threshold=0.5, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # Progress bars and box borders look like noise to the library, which then rates a code page higher.
    text = str(min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default="\0"))
    if text.count("\0") > len(text) / 4:
        raise InputError(f"{name} is binary, not text")
    return text


def open_input(path: str | Path) -> io.BufferedReader:
    """A path of `-` is standard input."""
    if Path(path).is_dir():
        raise InputError(f"{path} is a folder, not a file")
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False) if path == "-" else Path(path).open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_text(path: str | Path) -> str:
    with open_input(path) as file:
        return decode(file.read(LIMIT + 1), "standard input" if path == "-" else str(path))
