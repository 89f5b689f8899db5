"""Hides secrets and people's names before text is posted or logged."""

import re

_HIDDEN = "[redacted]"
_RULES = (
    (
        r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[A-Za-z0-9+/=\s\\]*(?:-----END [A-Z ]{0,30}KEY-----)?",
        _HIDDEN,
    ),
    # No token is assumed to have a length: GitHub's have grown before.
    (
        r"(?<![A-Za-z0-9])(?:gh[pousr]_[\w.-]{16,}|github_pat_\w{16,}|glpat-[\w-]{16,}|hf_[A-Za-z0-9]{20,}"
        r"|sk-[\w-]{20,}|xox[abprs]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|wandb_v1_[\w-]{20,}"
        r"|eyJ[\w-]{8,2000}\.[\w-]{8,}(?:\.[\w-]+)?)",
        _HIDDEN,
    ),
    (r"(?i)(\b(?:bearer|authorization: ?(?:token|basic)|wandb login) )[\w.~+/=-]{16,}", rf"\1{_HIDDEN}"),
    (
        r"(?i)((?:api[_ -]?key|access[_-]?key|secret(?:[_-]?key)?|passw(?:or)?d|token|signature|login\(key)"
        r"""["']? ?[=:] ?["']?)(?=[^\s"'&]{0,80}\d)[^\s"'&,()<>]{8,}""",
        rf"\1{_HIDDEN}",
    ),
    (r"""(?i)(passw(?:or)?d["']? ?[=:] ?["'])[^"'\n]{1,200}""", rf"\1{_HIDDEN}"),
    (r"(://)[^\s/@]{1,300}@", rf"\1{_HIDDEN}@"),
    # A Windows account name may hold spaces; the next separator ends it.
    (
        r"(?i)(\b[a-z]:[\\/]{1,2}users[\\/]{1,2}|/mnt/[a-z]/users/)(?:[^\\/\n\"':]{1,40}(?=[\\/])|[^\s\\/\"'>]+)",
        r"\1user",
    ),
    (r"(/(?:home\d?|Users)/)[^\s/\"':]+", r"\1user"),
)


def redact(text: str) -> str:
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text
