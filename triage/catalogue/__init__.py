"""Signatures: loading them, matching them, and ranking causes over symptoms."""
