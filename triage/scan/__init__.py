"""One pass for literals decides which patterns run, and where."""

from triage.scan.pattern import Match, Pattern, SignaturePattern, any_of
from triage.scan.scanner import Hits, Scanner

__all__ = ["Hits", "Match", "Pattern", "Scanner", "SignaturePattern", "any_of"]
