"""Standalone scripts in Python 3.7 syntax. They are run in a process of their own, never imported."""
