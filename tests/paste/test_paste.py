import random

import pytest

from triage.paste import BREAK, Paste, repaired
from triage.paste.damage import DAMAGES

FRAME = 'File "a.py", line 1, in f'


def clean(text):
    return Paste({"body": text}).text.removesuffix(f"\n{BREAK}\n")


def quoted(text, words):
    paste = Paste({"title": "a title", "body": text})
    start = paste.flat.index(words)
    return paste.evidence(start, start + len(words))


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("  a \t b\r\n\r\n\xa0c  ", "a b\nc"),
        ("10%\r50%\rdone", "10%\n50%\ndone"),
        ("\x1b[1;31mred\x1b[0m [36mbroken[0m ESC[2mspelt", "red broken spelt"),
        ("[87ms] took [5min] and [1m30s]", "[87ms] took [5min] and [1m30s]"),
        ("a\x00\x07b\u200bc\x03", "abc"),
        ("File “a.py”，line", 'File "a.py",line'),
        ("in &lt;module&gt;&nbsp;&amp;quot;", 'in <module> "'),
        ("<details><summary>log</summary>x<br>y</details>", "log\nx\ny"),
        ("a <!-- e.g. Ubuntu 16.04 --> b", "a\nb"),
        ("[/usr/x.py](https://localhost:8080/#) in f", "/usr/x.py in f"),
        ("**bold** f(*args, **kwargs) g(**kwargs) 2**3**4", "bold f(*args, **kwargs) g(**kwargs) 2**3**4"),
        (r"cuda/\_\_init\_\_.py", "cuda/__init__.py"),
        ("use `pip`\n```python\nx\n```", f"use pip\n{BREAK}\nx\n{BREAK}"),
        ("```Killed\n~~~\n~~~^^^", f"{BREAK}\nKilled\n{BREAK}\n~~~^^^"),
        ("> > a\n> b > c\n>>> import gym", "a\nb > c\n>>> import gym"),
        (">       step()\nE       KeyError: a\nE       b\nE\nE       c", "> step()\nE KeyError: a\nb\nc"),
        ("> >     g()\n> >     h()", "g()\nh()"),
        ("> >       step()\n> E       KeyError: a", "> step()\nE KeyError: a"),
        ("[rank0]: a [rank0]: b", "a\nb"),
        ("(Worker pid=1, ip=10.0.0.1) [rank2]: a [repeated 3x across cluster]", "a"),
        ("ray::step() (pid=1, ip=10.0.0.1)", "ray::step() (pid=1, ip=10.0.0.1)"),
        ("2025-01-02T03:04:05.678Z ERROR 01-02 03:04:05 [core.py:1] a", "a"),
        (f"job| {FRAME}\njob|   g()\njob| KeyError: 1", f"{FRAME}\ng()\nKeyError: 1"),
        (f"It fails at {FRAME}\nIt is new", f"It fails at {FRAME}\nIt is new"),
        (f"7 {FRAME}\n8 g()\nWith\nmy\n3090 card", f"{FRAME}\ng()\nWith\nmy\n3090 card"),
    ],
)
def test_repair(pasted, expected):
    assert clean(pasted) == expected


def test_lines_of_one_length_are_not_taken_for_a_wrapped_log():
    lines = [text.ljust(69, "x") + end for text, end in (("Error: a", "a"), ("Then b", "b"), ("And c", "c"))]
    assert clean("\n".join([*lines, "The end"])).count("\n") == 3


def test_a_message_wrapped_in_mid_word_is_joined():
    message = "RuntimeError: " + " ".join(f"word{n * 7919}x" for n in range(40))
    assert clean("\n".join(message[n : n + 80] for n in range(0, len(message), 80))) == message


def test_evidence_quotes_the_text_as_it_was_given():
    evidence = quoted("one\r\n\r\n> [rank0]:  \x1b[31mCUDA\x1b[0m   `error` &lt;3&gt; here", "CUDA error <3>")
    assert (evidence.part, evidence.line) == ("body", 3)
    assert evidence.text == "CUDA\x1b[0m   `error` &lt;3&gt;"


def test_evidence_follows_a_line_that_was_moved():
    log = f"[rank0]: {FRAME}\n[rank1]: noise\n[rank0]: KeyError: 1\n"
    assert clean(log) == f"{FRAME}\nKeyError: 1\nnoise"
    assert (quoted(log, "KeyError").line, quoted(log, "noise").line) == (3, 2)


def test_evidence_is_right_far_into_a_log_that_is_repaired_in_pieces():
    evidence = quoted("\x1b[0m  step  done\r\n" * 70_000 + "out of  memory\r\n", "out of memory")
    assert (evidence.line, evidence.text) == (70_001, "out of  memory")


SCRAPS = [
    *(
        " ",
        "  ",
        "\n",
        "\n",
        "\n\n",
        "\t",
        "\xa0",
        "`",
        "```",
        "**",
        "> ",
        "E   ",
        "\x1b[0m",
        "\u200b",
        "<br>",
        "&nbsp;",
    ),
    *(
        "<!--",
        "-->",
        "[rank0]:",
        "[rank1]: ",
        "(A pid=3) ",
        "job | ",
        "12 ",
        "[x](http://y)",
        "é",
        "😀",
        "\ud83d",
    ),
    *(
        FRAME,
        f"\n{FRAME}\n",
        "Traceback (most recent call last):",
        "KeyError: k",
        "word",
        "--> 3 ",
        "\\n",
        "│ ",
    ),
]


@pytest.mark.parametrize("seed", range(8))
def test_every_character_is_traced_to_itself(seed):
    chance = random.Random(seed)
    for _ in range(120):
        body = "".join(chance.choices(SCRAPS, k=chance.randrange(60)))
        paste = Paste({"body": body})
        assert not any(run in paste.text.strip() for run in ("  ", "\n\n", " \n", "\n ")), body
        assert Paste({"body": body.replace("\n", "\r\n")}).text == paste.text
        for offset, character in enumerate(paste.text):
            if character not in f" \n{BREAK}":
                assert paste.parts["body"][paste.origin(offset)[1]] == character, body


@pytest.mark.parametrize(
    ("body", "prose"),
    [
        ("I think it is out of memory", True),
        ("The job runs out of memory when the batch is large", True),
        ("训练的时候出现 out of memory", True),
        ("CUDA out of memory", False),
        ("for i in range(3): out of memory", False),
        ("RuntimeError: it is out of memory and that is all. I tried twice", False),
        ("a.py:3: UserWarning:\nThe card is out of memory and so it stops", False),
        ("When I run it: [Error] the card is out of memory", False),
        ("```\nI am out of memory\n```", False),
        ("```\nlog\n```\nI am out of memory", True),
        ("```\nThe card is out of memory and so it stops", False),
        ("```\nlog\nI am out of memory", True),
    ],
)
def test_prose_is_told_from_output(body, prose):
    paste = Paste({"body": body})
    assert paste.is_prose(paste.text.index("out of memory")) is prose


def test_an_unclosed_fence_ends_with_its_part():
    paste = Paste({"body": "```\nlog", "comment 1": "reply"})
    assert [paste.is_fenced(paste.text.index(word)) for word in ("log", "reply")] == [True, False]


def test_a_quotation_is_shown_on_one_line():
    assert repaired("[rank0]: a\r\n```\r\n[rank0]: b") == "a b"


def test_markdown_eats_what_github_eats():
    log = '  File "C:\\cuda\\__init__.py", line 3, in <module>\n    super().__init__(`a_b`, snake_case_name)'
    assert (
        DAMAGES["markdown"](log) == 'File "C:\\cuda_init_.py", line 3, in\nsuper().init(a_b, snake_case_name)'
    )
