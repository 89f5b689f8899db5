"""From bytes and Markdown to one clean string, every character of which is traceable to its place."""

from triage.paste.markup import BREAK
from triage.paste.paste import Paste, without_surrogates
from triage.paste.repair import repaired

__all__ = ["BREAK", "Paste", "repaired", "without_surrogates"]
