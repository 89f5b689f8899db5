"""Tells a person's sentence from a program's output."""

import re

_WORD = re.compile(r"[a-z']+")
# Programs rarely speak in the first person, or hedge.
_PERSONAL = frozenset(
    {"i", "i'm", "i've", "i'd", "my", "me", "our", "hi", "hello", "thanks", "thank", "anyone", "maybe"}
)
_FUNCTION_WORDS = frozenset(
    {"the", "a", "an", "it", "is", "was", "this", "that", "and", "but", "when", "with", "on", "to", "of"}
    | {"in", "we", "you", "have", "has", "so", "if", "after", "there", "which", "as", "for", "are", "does"}
)
_LOG_LINE = re.compile(
    r"[\[(/|$]|\d\d\d\d-\d\d|[\w.]{0,80}(?:Error|Exception|Warning)\b ?:"
    r"|(?:error|warning|fatal|info)\b ?[:\[]"
    r'|File "|[A-Z]:\\|\S{1,200}:\d{1,6}:',
    re.IGNORECASE,
)
_PERSONAL_SENTENCE = re.compile(
    r"\s(?:[Ii]'(?:m|ve|d)\s|I [a-z]{2}|i (?:am|have|was|tr[yi]|get|got|think|use|want|do)|[Mm]y [a-z]{2}|Thanks|Thank you"
    r"|[Aa]ny(?:one|body| ideas?| help| suggestions?)\b|(?:Can|Could) (?:you|someone)|How (?:can|do|to)\s|[Pp]lease help)"
)
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]{4}")


def reads_as_prose(line: str) -> bool:
    words = _WORD.findall(line.lower())
    if _LOG_LINE.match(line):
        return False
    if not _PERSONAL.isdisjoint(words) or _EAST_ASIAN.search(line):
        return True
    return sum(word in _FUNCTION_WORDS for word in words) >= max(2, len(words) // 5)


def is_personal(text: str) -> bool:
    return _PERSONAL_SENTENCE.search(f" {text}") is not None


def personal_sentence_start(text: str, start: int, end: int) -> int:
    """Where the reporter starts to speak after a program's line that begins at `start`, or else `end`."""
    found = _PERSONAL_SENTENCE.search(text, start + 1, end)
    if not found:
        return end
    line = text.rfind("\n", start + 1, found.start() + 1)
    return line if line >= 0 else found.start()
