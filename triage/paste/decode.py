"""From a file's bytes to its text."""

import io
import sys
from pathlib import Path

from charset_normalizer import from_bytes

from triage.errors import InputError

LIMIT = 25 * 1024 * 1024
OVER_LIMIT = "over the limit of 25 MB; keep the part round the failure"

# What shells and editors write. Among all known encodings, a short text is too often taken for a rare one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030", "cp932", "cp949"]
_ENCODINGS += ["cp950", "cp1251", "cp866", "cp1250", "cp850"]


def decode(data: bytes, name: str = "the input") -> str:
    if len(data) > LIMIT:
        raise InputError(f"{name} is {OVER_LIMIT}")
    text = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None:
        raise InputError(f"{name} is binary, not text")
    return str(text)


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
