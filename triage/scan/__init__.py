"""One pass for literals decides which patterns run, and where."""

from triage.scan.pattern import Match, Pattern, SignaturePattern
from triage.scan.scanner import Hits, Scanner

__all__ = ["Hits", "Match", "Pattern", "Scanner", "SignaturePattern"]
