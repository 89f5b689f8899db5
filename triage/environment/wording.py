"""Whether the words round a name or a version say that the reporter's machine has it.

The patterns are strings, so that `re` compiles them on first use, and they are matched on lower case.
"""

import re

from triage.environment.clues import Weight

_REACH = 90
_SHORT_LINE = 60

_EXAMPLE = r"(?:\be\. ?g\b|\beg[.:]|\bex[.:]|such as|for example|for instance|例如)[^)\]\n]{0,32}$"
_PATH = r"""(?:^["'(\[]?(?:[~.]{0,2}/|file:)|\\|://|envs?/|/.{0,80}/|=/|@$|^--?\w)"""
_CLAUSE_START = r"(?s).*(?:[.!?;] |[\n。；！？]|\b(?:but|however|while|whereas|although|though|yet|now)\b)"
_CLAUSE_END = r"[.!?;](?: |$)|[\n。；！？]|\b(?:but|however|while|whereas)\b"

# These govern only what comes straight after them.
_NOT_THIS = (
    r"\b(?:not|no|without|instead of|rather than|than|unlike|except|before|prior to|until|as of|at least"
    r"|starting (?:in|with|from)|(?:grad|updat|mov|switch|migrat|chang)\w{1,4} from|activate|-n|--name"
    r"|(?:deprecated|removed|added|introduced|fixed|changed|new) (?:in|since|from)"
    r") (?:on |in |using |use |an? |the |my )?$"
)
_WANTED = (
    r"\b(?:requires?|required(?! ?\))|depends on|needs?|wants?|expect(?:s|ed)|supports?|supported|minimum"
    r"|compatible with|recommend\w{0,3}|suggest\w{0,3}|should|must|consider|please (?:use|install|upgrade)"
    r"|(?:you can|you could|you may) (?:use|try|install)|try(?: using| with| on| it on)?(?! to)|if you"
    r"|requirement(?! already)|distribution found for|requested|collecting|downloading|uninstall\w{0,3}"
    r"|existing installation|will be|say|says|mean|(?:up|down)grade(?: \w{1,12})? to|go back to)\b"
    r"(?:(?!\b(?:i|my|have|has|found|got|installed|using)\b)[^:,]){0,40}$|(?:需要|要求|建议|支持).{0,8}$"
)
_ELSEWHERE = (
    r"\b(?:another|other|previous|old|different|colleague'?s?|friend'?s?) (?:[\w.]{1,12} ){0,2}$"
    r"|\b(?:another|other|previous|old|colleague'?s?|friend'?s?) (?:[\w.]{1,12} ){0,2}"
    r"(?:machine|computer|pc|server|laptop|system|box|workstation|environment|env|gpu|card)\b"
)
_SUCCESS = (
    r"\b(?:works|worked|working (?:fine|well)|fine|ok|okay|normally|perfectly|successfully|smoothly|runs well"
    r"|(?:no|without(?: any)?) (?:problem|issue|error)s?|(?:not|n't) (?:happen|occur|appear)|goes away)\b"
    r"|没有?(?:问题|这种|这个)|正常"
)
_FAILURE = (
    r"\b(?:not|never|nothing|fail\w{0,3}|crash\w{0,3}|errors?|breaks?|broken|hangs?|installed)\b|n't|不|报错"
)
_OPEN_RANGE = (
    r"\+(?!\w| ?[a-z])| (?:or|and) (?:later|newer|above|higher|greater|up|earlier|older|below|lower)\b"
    r"| (?:is|are) (?:required|recommended|needed)| only\b|-only|以上|及以上"
)
_ATTEMPT = r"\b(?:install|create|tried|tested|also|whether|if|maybe|might|would|could|readme|docs?)\b"


def is_example(text: str, start: int) -> bool:
    """Left over from an issue template."""
    return bool(re.search(_EXAMPLE, text[max(start - 48, 0) : start].lower()))


def is_in_name(text: str, start: int, end: int) -> bool:
    """Part of a path, an address, an option, or the environment's name in a prompt."""
    before = text[max(start - _REACH, 0) : start]
    if not before or before[-1].isspace():
        return text.startswith(("@", "\\"), end)
    if before[-1] == "(" and text.startswith(") ", end) and not before[-3:-1].strip(" \n$>").isalnum():
        return " " not in text[start:end]
    return bool(re.search(_PATH, before.rsplit(None, 1)[-1]))


def weigh(text: str, start: int, end: int) -> Weight | None:
    """How firmly the text puts `text[start:end]` on the reporter's machine; None if it does not."""
    if is_in_name(text, start, end) or is_example(text, start):
        return None
    before = text[max(start - _REACH, 0) : start].lower()
    after = text[end : end + _REACH].lower()
    if re.match(_OPEN_RANGE, after):
        return None
    if ":" in text[start:end] or "|" in text[start:end]:
        return Weight.FIELD
    boundary = re.match(_CLAUSE_START, before)
    lead = before[boundary.end() :] if boundary else before
    if lead and _disowns(lead):
        return None
    rest = re.split(_CLAUSE_END, after, maxsplit=1)[0]
    if _says_it_works(lead[-60:]) or (rest and _says_it_works(rest[:30], lead)):
        return None
    if re.search(_ATTEMPT, lead):
        return Weight.HINT
    line_is_short = len(before.rpartition("\n")[2] + after.partition("\n")[0]) < _SHORT_LINE
    is_entry = lead.rstrip(" [(").endswith((":", "|")) or (line_is_short and not lead.strip(" -*•"))
    return Weight.FIELD if is_entry else Weight.MENTION


def _disowns(lead: str) -> bool:
    return bool(re.search(_NOT_THIS, lead[-40:]) or re.search(_WANTED, lead) or re.search(_ELSEWHERE, lead))


def _says_it_works(words: str, lead: str = "") -> bool:
    """A set-up on which all is well is not the one that failed."""
    success = re.search(_SUCCESS, words)
    return bool(success and not re.search(_FAILURE, lead + words[: success.start()] + words[success.end() :]))
