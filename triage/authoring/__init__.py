"""Tools for people who write signatures: checking, drafting and the generated reference."""
