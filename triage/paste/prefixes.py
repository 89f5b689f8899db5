"""Removes what launchers and loggers put before each line, and untangles processes that interleave."""

import re

from triage.paste.draft import Draft

# These are unmistakable, so they are found in mid-line too, where they show where a line once began.
_PROCESS = re.compile(
    r"\[(?:rank|default) ?\d{1,5}\]:"
    r"|\((?:[A-Za-z_][\w.:-]{0,60} (?:\w{1,20}=\d{1,5} )?)?pid=(?:\d{1,8}|None)(?:, ip=[^\s)]{1,40})?\)"
)
_LOGGER = re.compile(r"ERROR \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d{1,6})? \[?[\w./-]{1,80}:\d{1,5}\]")
_CI_CLOCK = re.compile(r"\[?20\d\d-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z\]?")
# A lone `>` before deep indentation is pytest's mark on the failing line, not a quotation.
_QUOTE = re.compile(r"^ {0,3}(?:> ?){1,8}", re.MULTILINE)
_QUOTED_BLOCK = re.compile(r"\n {0,3}>(?! {3}|>> )|\n>[^\n]{0,2000}\n\n?>(?!>> )")
_BEFORE_FIRST_FRAME = re.compile(r'most recent call last\):\s{0,20}(\S[^\n"]{0,140}?)\s{1,12}File "')
_MOST_LEARNED = 3


def remove_prefixes(draft: Draft) -> None:
    if ">" in draft.text and (draft.text.startswith(">") or _QUOTED_BLOCK.search(draft.text)):
        draft.substitute(_QUOTE, "")
    if "Z" in draft.text:
        draft.substitute(_CI_CLOCK, "\n")
    if "pid=" in draft.text or "]:" in draft.text:
        _untangle(draft)
        draft.substitute(_PROCESS, "\n")
    if "ERROR " in draft.text:
        draft.substitute(_LOGGER, "\n")
    _remove_learned_prefixes(draft)


def _untangle(draft: Draft) -> None:
    """Within each run of prefixed lines, puts each process's lines together."""
    text = draft.text
    if 'File "' not in text:
        return
    marks = list(_PROCESS.finditer(text))
    if len({mark[0] for mark in marks}) < 2:
        return
    spans: list[tuple[int, int]] = []
    run: dict[str, list[tuple[int, int]]] = {}
    position = 0
    process = ""
    for mark, limit in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=True):
        process += mark[0]
        if limit < len(text) and text[mark.end() : limit] in ("", " "):
            continue
        start = position + len(text[position : mark.start()].rpartition("\n")[0])
        if text[position:start].strip():
            spans += [span for lines in run.values() for span in lines]
            spans.append((position, start))
            run = {}
        newline = text.find("\n", mark.end(), limit)
        position = limit if newline < 0 else newline
        run.setdefault(process, []).append((start, position))
        process = ""
    spans += [span for lines in run.values() for span in lines]
    draft.rearrange([*spans, (position, len(text))])


def _remove_learned_prefixes(draft: Draft) -> None:
    """Whatever stands between a traceback's header and its first frame stands before every line."""
    position = 0
    for _ in range(_MOST_LEARNED):
        found = _BEFORE_FIRST_FRAME.search(draft.text, position)
        if not found:
            return
        position = found.end(1)
        prefix = re.sub(r"(?:\\ )+", r"\\s{1,12}", re.sub(r"\d+", r"\\d{1,12}", re.escape(found[1])))
        flattened = "\n" not in found[0]
        pattern = re.compile(rf"(?<!\S){prefix}(?!\S)" if flattened else rf"(?m)^ {{0,12}}{prefix}")
        if pattern.search(draft.text, found.end(), found.end() + 1500):
            draft.substitute(pattern, "\n")
            position = 0
