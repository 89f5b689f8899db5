"""Logs of real failing runs, against the frames that their traceback objects held, whole and damaged."""

import html
import json
import random
import re
from pathlib import Path

import pytest

from triage.paste import Paste
from triage.paste.damage import DAMAGES
from triage.tracebacks import read_stacks

FIXTURES = Path(__file__).parents[2] / "fixtures" / "tracebacks"
NAMES = sorted(path.stem for path in FIXTURES.glob("*.json"))
BOXED = ("rich", "pytest", "ipython")
PLAIN = [name for name in NAMES if not name.startswith(BOXED)]

PREFIXES = [
    "[rank3]: ",
    "\x1b[36m(WorkerDict pid=812, ip=10.0.0.7)\x1b[0m ",
    "ERROR 03-14 09:26:{second:02} [core.py:387] ",
    "2025-03-14T09:26:{second:02}.1234567Z ",
    "trainer-1  | ",
    "Mar 14 09:26:{second:02} node7 python[2210]: ",
    "2025-03-14 09:26:{second:02},120 - runner - CRITICAL - ",
    "[1,0]<stderr>:",
    "#12 4.{second:02} ",
]


def log_of(name):
    return (FIXTURES / f"{name}.log").read_text(encoding="utf-8")


def truth_of(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def read(log):
    return read_stacks(Paste({"body": log}), [])


def frames_read(log):
    return [
        (stack.exception, [(frame.file, frame.line, frame.function) for frame in stack.frames])
        for stack in read(log)
    ]


def frames_expected(name):
    expected = [(row["exception"], [tuple(frame[:3]) for frame in row["frames"]]) for row in truth_of(name)]
    if name == "ipython-new":
        # It shows a cell by its number, and with no function.
        expected[0][1][0] = ("Cell In[1]", 2, None)
    if name.startswith("pytest"):
        # It shows paths from the current folder, and its long style names a function only by its `def`.
        unnamed = "<listcomp>" if name == "pytest-long" else None
        frames = expected[0][1]
        frames[:] = [
            (Path(file).name, line, None if name == unnamed else name) for file, line, name in frames
        ]
    return expected


def as_markdown_leaves_them(stacks):
    """What stood in angle brackets is gone, and so are underscores round a name."""

    def left(name):
        return re.sub(r"<.*>|_", "", name or "")

    return [
        (error, [(left(file), line, left(name)) for file, line, name in frames]) for error, frames in stacks
    ]


def prefixed(log, prefix):
    return "".join(prefix.format(second=n // 3 % 60) + line + "\n" for n, line in enumerate(log.splitlines()))


def wrapped(log, width):
    return "\n".join(
        line[n : n + width] for line in log.splitlines() for n in range(0, len(line) or 1, width)
    )


@pytest.mark.parametrize("name", NAMES)
def test_frames_and_code_are_those_of_the_traceback_object(name):
    assert frames_read(log_of(name)) == frames_expected(name)
    for stack, row in zip(read(log_of(name)), truth_of(name), strict=True):
        for frame, (*_, code) in zip(stack.frames, row["frames"], strict=True):
            if name == "rich-narrow":
                assert code.startswith(frame.code)
            else:
                assert frame.code == (" ".join((code or "").split()) or None)


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("name", NAMES)
def test_damage_does_not_change_the_frames(name, damage):
    found, expected = frames_read(DAMAGES[damage](log_of(name))), frames_expected(name)
    if damage == "markdown":
        found, expected = as_markdown_leaves_them(found), as_markdown_leaves_them(expected)
    assert found == expected


@pytest.mark.parametrize("name", [name for name in NAMES if name != "faulthandler"])
@pytest.mark.parametrize("damage", [str, *DAMAGES.values()])
def test_a_quoted_message_is_source_and_the_raised_one_is_not(name, damage):
    paste = Paste({"body": damage(log_of(name))})
    stacks = read_stacks(paste, [])
    source = [span for stack in stacks for span in stack.source_spans]
    for quoted in re.finditer("only quoted|got %d", paste.text):
        assert any(start <= quoted.start() < end for start, end in source)
    for stack in stacks:
        first, last = stack.error_span
        assert stack.exception in paste.text[first:last]
        assert not any(start < last and first < end for start, end in source)
        if stack.exception == "ValueError" and "DataLoader" not in stack.message:
            assert stack.message.startswith("layer size must be positive, got -1")


@pytest.mark.parametrize("name", PLAIN)
@pytest.mark.parametrize("prefix", PREFIXES)
def test_a_prefix_does_not_change_the_frames(name, prefix):
    log = prefixed(log_of(name), prefix)
    assert frames_read(log) == frames_expected(name)
    assert frames_read(" ".join(log.split())) == frames_expected(name)


@pytest.mark.parametrize("name", NAMES)
def test_damages_combined_at_random_do_not_change_the_frames(name):
    for seed in range(25):
        chance = random.Random(seed)
        log = log_of(name)
        if name in PLAIN:
            for prefix in chance.sample(PREFIXES, chance.randrange(3)):
                log = prefixed(log, prefix)
        steps = [
            DAMAGES["coloured"],
            lambda log: html.escape(log, quote=False),
            lambda log: log.replace("\n", "\n\n"),
            DAMAGES["crlf"],
            DAMAGES["flattened"],
            lambda log: (
                f"I ran it again and my run failed:\n```\n{log}\n```\nAny ideas? I got a KeyError: 3 before."
            ),
        ]
        for step in steps:
            if chance.random() < 0.35:
                log = step(log)
        assert frames_read(log) == frames_expected(name), f"seed {seed}"


@pytest.mark.parametrize("name", ["cpython-3.8", "chained", "dataloader", "futures", "torchrun"])
@pytest.mark.parametrize("width", [60, 72, 80])
def test_hard_wraps_do_not_change_the_frames(name, width):
    assert frames_read(wrapped(log_of(name), width)) == frames_expected(name)


@pytest.mark.parametrize("name", ["cpython-2.7", "cpython-3.13", "chained"])
def test_line_numbers_in_the_margin_do_not_change_the_frames(name):
    log = "".join(f"{n:>3} {line}\n" for n, line in enumerate(log_of(name).splitlines(), 95))
    assert frames_read(log) == frames_read(" ".join(log.split())) == frames_expected(name)


@pytest.mark.parametrize("name", ["cpython-2.7", "cpython-3.13"])
def test_a_log_shown_newest_first_is_turned_round(name):
    assert frames_read("\n".join(reversed(log_of(name).splitlines()))) == frames_expected(name)


@pytest.mark.parametrize("name", ["cpython-3.11", "ipython-new", "ipython-old"])
def test_a_traceback_inside_json_is_opened(name):
    cell = json.dumps({"name": "ValueError", "stack": log_of(name)}, indent=1)
    assert frames_read(cell) == frames_expected(name)


@pytest.mark.parametrize(
    "prefixes",
    [
        ("[rank0]: ", "[rank1]: "),
        ("(Actor pid=11) ", "(Actor pid=12) [rank1]: "),
        ("learner_1 | ", "actor_1   | "),
        ("0: ", "1: "),
        ("", "(raylet pid=7) "),
    ],
)
def test_interleaved_processes_are_read_apart(prefixes):
    names = ("chained", "syntax")
    for seed in range(20):
        chance = random.Random(seed)
        queues = [
            prefixed(log_of(name), prefix).splitlines() for name, prefix in zip(names, prefixes, strict=True)
        ]
        turns = [queue for queue in queues for _ in queue]
        chance.shuffle(turns)
        found = frames_read("\n".join(queue.pop(0) for queue in turns))
        assert sorted(found, key=str) == sorted(
            frames_expected("chained") + frames_expected("syntax"), key=str
        )


@pytest.mark.parametrize(
    ("name", "follows"),
    [
        ("chained", [None, 0, 1]),
        ("group", [None, 0, 0]),
        ("futures", [None, 0]),
        ("dataloader", [None, 0]),
        ("rich", [None, 0]),
        ("torchrun", [None, None, None]),
    ],
)
@pytest.mark.parametrize("damage", [str, DAMAGES["flattened"]])
def test_chains_are_linked(name, follows, damage):
    assert [stack.follows for stack in read(damage(log_of(name)))] == follows


def test_an_exception_in_a_finaliser_is_marked_ignored():
    assert [stack.ignored for stack in read(log_of("ignored"))] == [True, False]


@pytest.mark.parametrize("damage", [str, *DAMAGES.values()])
def test_a_cpp_abort_is_a_native_stack(damage):
    (stack,) = read(damage(log_of("native-abort")))
    assert (stack.native, stack.exception, stack.message) == (True, "c10::Error", "action out of range: -1")
    assert [frame.function for frame in stack.frames if frame.file == "./crash"] == [
        "_start",
        "main",
        "rollout",
        "step",
    ]
    assert len(stack.frames) == 8
