import random

import pytest

from scripts.bench_bounds import FAILURE, UNITS
from triage import InputError, comment, diagnose
from triage.paste.decode import LIMIT
from triage.render.terminal import report_lines


@pytest.mark.parametrize("name", UNITS)
def test_a_cause_is_found_after_any_repetition(name):
    assert diagnose(UNITS[name] * (150_000 // len(UNITS[name])) + FAILURE).cause == "tensor.matmul-shape"


@pytest.mark.parametrize("lines_before", [0, 7_000, 14_000])
def test_a_cause_is_found_anywhere_in_a_long_log(lines_before):
    line = UNITS["training log"]
    report = diagnose(line * lines_before + FAILURE + line * (14_000 - lines_before))
    assert (report.cause, report.findings[0].evidence[0].line) == ("tensor.matmul-shape", lines_before + 5)


def test_evidence_is_exact_after_a_large_repaired_stretch_of_emoji():
    text = UNITS["emoji and markup"] * 3000 + FAILURE
    (evidence,) = diagnose(text).findings[0].evidence
    assert text[evidence.start : evidence.end] == FAILURE.splitlines()[-1]


def test_text_over_the_limit_is_refused():
    with pytest.raises(InputError, match="25 MB"):
        diagnose({"body": "a" * LIMIT, "comment-1": "a"})


def test_any_jumble_gives_a_report_whose_evidence_is_exact():
    rng = random.Random(5)
    scraps = [
        *UNITS.values(),
        *FAILURE.splitlines(keepends=True),
        FAILURE,
        "\r\n",
        "\ud800",
        "\x00",
        "İ",
        "EOFError",
    ]
    quoted = 0
    for _ in range(400):
        text = "".join(
            scrap[rng.choice([0, 0, 0, 3]) :] for scrap in rng.choices(scraps, k=rng.randint(1, 25))
        )
        report = diagnose(text)
        assert report.model_dump_json() and comment(report) and list(report_lines(report))
        for evidence in (evidence for finding in report.findings for evidence in finding.evidence):
            quoted += 1
            assert evidence.text == text[evidence.start : evidence.end].replace("\ud800", "?")
            assert evidence.line == text.count("\n", 0, evidence.start) + 1
    assert quoted > 100
