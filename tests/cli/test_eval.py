import json

import pytest

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
ASSERT = 'Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.'
ROWS = [
    (
        f"Python 3.10.4 on Windows 11\n{OOM}",
        {"cause": "cuda.oom", "os": "windows", "python": "3.10", "gpu": None},
    ),
    (ASSERT, {"cause": "cuda.device-assert"}),
    (OOM, {"cause": "ray.oom"}),
    ("It hangs.", {"cause": "cuda.oom"}),
    ("It hangs.", {"cause": "cuda.oom", "also": [None]}),
    ("RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x4)", {"cause": None}),
    (OOM, {"cause": None, "failure": False}),
]


@pytest.fixture
def score(cli, tmp_path):
    path = tmp_path / "corpus.jsonl"
    rows = ({"id": f"row{n}", "body": body, "expect": expect} for n, (body, expect) in enumerate(ROWS, 1))
    path.write_text("\n".join(map(json.dumps, rows)))
    return lambda *flags: json.loads(cli("eval", path, "--json", *flags).out)


def test_measures_follow_their_definitions(score):
    result = score()
    assert {name: (count["right"], count["of"]) for name, count in result["measures"].items()} == {
        "precision": (2, 4),
        "recall": (2, 4),
        "silent on requests and questions": (0, 1),
        "os": (1, 1),
        "python": (1, 1),
        "gpu not invented": (1, 1),
    }
    assert [(miss["source"], miss["what"]) for miss in result["misses"]] == [
        ("row3", "cause"),
        ("row4", "cause"),
        ("row7", "cause"),
        ("row6", "new id, to read"),
    ]


def test_every_third_row_can_be_held_out_unread(score):
    assert {miss["source"] for miss in score("--split", "held-out")["misses"]} == {"row3", "row6"}
    assert (score("--split", "dev")["rows"], score("--split", "held-out", "--quiet")["misses"]) == (5, [])


def test_damage_is_scored_on_the_answers_that_were_right(score):
    assert score("--damage", "quoted")["measures"]["still right when damaged"]["of"] == 2


def test_a_row_without_a_label_is_refused(cli, tmp_path):
    (tmp_path / "corpus.jsonl").write_text('{"id": "r1", "body": "", "expect": {}}')
    run = cli("eval", tmp_path / "corpus.jsonl")
    assert (run.status, run.err) == (2, "triage: r1: expect.cause: Field required\n")
