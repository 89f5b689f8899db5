"""The repairs, in the order that they depend on each other."""

from triage.paste.draft import Draft
from triage.paste.markup import BREAK, remove_markup
from triage.paste.prefixes import remove_prefixes
from triage.paste.terminal import remove_control_codes, straighten_typography, unescape_strings, unwrap


def repair(text: str) -> Draft:
    draft = Draft(text)
    unescape_strings(draft)
    unwrap(draft)
    remove_control_codes(draft)
    straighten_typography(draft)
    remove_markup(draft)
    remove_prefixes(draft)
    draft.squeeze_whitespace()
    return draft


def repaired(text: str) -> str:
    """A quotation as it is shown to people: repaired, and on one line."""
    return " ".join(repair(text).text.replace(BREAK, " ").split())
