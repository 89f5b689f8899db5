"""Undoes what terminals and notebooks do to output: colours, escaping, box borders, hard wraps."""

import re
from collections import Counter
from itertools import accumulate

from triage.paste.draft import Draft, Edit

# The escape byte as it looks after passing through editors, loggers and clipboards.
_ESCAPES = ("\x1b", "ESC", "␛", "\ufffd", "←", "^[", "\\x1b", "\\033", "\\u001b", "#033", "#x1B")
_COLOUR = re.compile(
    rf"(?:{'|'.join(map(re.escape, _ESCAPES))})\[[0-9;:?]{{0,40}}[A-HJKSTfhlm]"
    r"|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)"
    r"|\[(?:\d{1,3};){0,8}\d{1,3}m(?!s?\]|in\b)"
)
_COLOUR_SIGN = re.compile(r"\[(?:[0-9;]{1,20}m|2?K|A(?![\w ]))")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]+")
_CONTROL_BYTES = bytes([*range(9), *range(14, 32), 127])
_LOOKALIKES = {
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("│┃║", " "),
    **dict(zip("：，（）＝", ":,()=", strict=True)),
}
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")

_ESCAPED_TRACEBACK = re.compile(r'"stack": ?"|most recent call last\):?\\(?:r\\)?n|\\n {1,8}File \\?"')
_STRING_ESCAPE = re.compile(r"\\(?:[\\nrt\"']|u001b|x1b)")
_UNESCAPED = {"n": "\n", "r": "", "t": " ", "u001b": "\x1b", "x1b": "\x1b"}

_NARROWEST_TERMINAL = 60
_WHOLE_LINE = re.compile(r'\s*File "[^"]+", line \d+, in \S+$|.*[|│╮╯+=─^~*#-]$')


def unescape_strings(draft: Draft) -> None:
    """Opens up a traceback that was printed inside a JSON or Python string."""
    text = draft.text
    if "\\n" not in text:
        return
    edits: list[Edit] = []
    position = 0
    while found := _ESCAPED_TRACEBACK.search(text, position):
        position = text.find("\n", found.end())
        if position < 0:
            position = len(text)
        for escape in _STRING_ESCAPE.finditer(text, found.start(), position):
            code = escape[0][1:]
            edits.append((*escape.span(), _UNESCAPED.get(code, code)))
    draft.edit(edits)


def remove_control_codes(draft: Draft) -> None:
    if "\x1b" in draft.text or _COLOUR_SIGN.search(draft.text):
        draft.substitute(_COLOUR, "")
    text = draft.text
    if not text.isascii() or len(text.encode().translate(None, _CONTROL_BYTES)) != len(text):
        draft.substitute(_INVISIBLE, "")
    if "\r" in text:
        draft.text = draft.text.replace("\r", "\n")


def straighten_typography(draft: Draft) -> None:
    if not draft.text.isascii():
        draft.text = _LOOKALIKE.sub(lambda match: _LOOKALIKES[match[0]], draft.text)


def unwrap(draft: Draft) -> None:
    """Joins lines that a terminal broke at its right edge."""
    lines = draft.text.split("\n")
    lengths = [len(line.rstrip("\r")) for line in lines] if "\r" in draft.text else list(map(len, lines))
    wide = [length for length in lengths if length >= _NARROWEST_TERMINAL]
    if len(wide) == len(set(wide)):
        return
    for width, count in Counter(wide).most_common(3):
        if count < 2:
            return
        full = [index for index, length in enumerate(lengths[:-1]) if length == width and lengths[index + 1]]
        if _is_terminal_edge(lines, lengths, full, width):
            ends = list(accumulate(len(line) + 1 for line in lines))
            draft.edit([(ends[index] - 1 - len(lines[index]) + width, ends[index], "") for index in full])
            return


def _is_terminal_edge(lines: list[str], lengths: list[int], full: list[int], width: int) -> bool:
    """Lines also share a length by chance, or by coming from one print statement."""
    if len(full) < 2 or max(lengths[max(full[0] - 1, 0) : full[-1] + 2]) > width:
        return False
    cut = {
        lines[index][:width]
        for index in full
        if lines[index][:6] != lines[index + 1][:6]
        and lines[index + 1][:2].strip()
        and not _WHOLE_LINE.match(lines[index], 0, width)
    }
    endings = {line[-3:] for line in cut}
    chance = sum(width - 8 <= length < width for length in lengths[full[0] : full[-1]]) / 8
    return len(endings) >= 2 + 3 * chance
