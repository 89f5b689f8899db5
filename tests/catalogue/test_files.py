import pickle
import random

import pytest

from triage import Catalogue, InputError, diagnose

GOOD = """\
title: The widget jammed
match:
  - output: 'widget (?P<name>\\w+) is jammed'
explanation: It does that.
fixes:
  - text: Oil {name}.
"""


def extended(text, name="my/widget.yaml"):
    return Catalogue.builtin().extended({name: text})


def test_an_added_signature_is_used_and_leaves_the_builtin_catalogue_alone():
    report = diagnose("widget seven is jammed", catalogue=pickle.loads(pickle.dumps(extended(GOOD))))
    assert (report.cause, report.findings[0].fixes[0].text) == ("my.widget", "Oil seven.")
    assert report.catalogue != Catalogue.builtin().version
    assert "my.widget" not in Catalogue.builtin()


def test_a_builtin_signature_can_be_replaced_or_disabled():
    log = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
    assert diagnose(log).cause == "cuda.oom"
    assert diagnose("widget a is jammed", catalogue=extended(GOOD, "cuda/oom.yaml")).cause == "cuda.oom"
    for without in (
        extended("disabled: true", "cuda/oom.yml"),
        Catalogue.builtin().extended({}, disabled=["cuda.oom"]),
    ):
        assert diagnose(log, catalogue=without).cause is None


def test_a_maintainers_signature_beats_ours_on_the_same_error():
    catalogue = extended(GOOD.replace("'widget (?P<name>\\w+) is jammed'", "'(?P<name>CUDA) out of memory'"))
    assert diagnose("RuntimeError: CUDA out of memory.", catalogue=catalogue).cause == "my.widget"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("explanation:", "explanatoin:", "1: 'explanation' is missing"),
        ("  - output:", "  - ouptut: x\n    output:", "3: unknown key 'ouptut'"),
        ("title:", "format: 2\ntitle:", "1: this format is newer"),
        ("fixes:", "title: Again\nfixes:", "5: not valid YAML: 'title' is given twice"),
        ("'widget (?P<name>\\w+) is jammed'", '"jammed \\d"', "3: not valid YAML.*single quotes"),
        ("is jammed'", "is (jammed'", "3: the pattern is not valid"),
        ("is jammed'", r"is jammed|\d+'", "3: every alternative of the pattern needs some fixed text"),
        ("is jammed'", r"is (\w+\s?)+jammed'", "3: the pattern backtracks badly"),
        ("is jammed'", "is.*very.*jammed'", "3: the pattern backtracks badly"),
        ("is jammed'", "is jammed(?:!{999}a){999}'", "3: the pattern demands more"),
        ("is jammed'", "is `jammed`'", "3: the pattern can never match"),
        ("fixes:", "explains: [no.such]\nfixes:", "5: there is no signature 'no.such'"),
        ("fixes:", "explains: [my.widget]\nfixes:", "5: a cycle"),
        ("{name}", "{name.__class__}", "6: 'name.__class__' is neither a capture nor a named fact"),
        ("Oil {name}.", "Install it.\n    pip: ['{name}']", "6: only an int or version capture"),
        ("text: Oil {name}.", "computed: magic", "6: computed: Input should be"),
        ("It does that.", "!!python/object/apply:os.getcwd []", "4: not valid YAML"),
        ("It does that.", "[" * 30, "1: not valid YAML: too deeply nested"),
        ("It does that.", "[&a [x], " + "*a, " * 50 + "]", "1: not valid YAML: .*too many aliases"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(old, new, fault):
    with pytest.raises(InputError, match=f"^my/widget.yaml:{fault}"):
        extended(GOOD.replace(old, new))


def test_a_cycle_through_two_files_is_refused():
    files = {f"my/{one}.yaml": f"{GOOD}explains: [my.{other}]" for one, other in ("ab", "ba")}
    with pytest.raises(InputError, match=r"my/a\.yaml:7: a cycle: 'my\.b'"):
        Catalogue.builtin().extended(files)


def test_disabling_an_unknown_id_is_refused():
    with pytest.raises(InputError, match=r"cannot disable 'cuda\.ooom'"):
        Catalogue.builtin().extended({}, disabled=["cuda.ooom"])


def test_a_mangled_file_is_either_usable_or_refused():
    rng = random.Random(2)
    scraps = [
        *"{}[]:-&*!|>'\"#%\n\t\x00\ud800",
        ": ",
        "\n  - ",
        "null",
        "2024-13-45",
        "{name!r:>9}",
        "<<: ",
        "? ",
    ]
    outcomes = set()
    for _ in range(400):
        at = rng.randrange(len(GOOD))
        try:
            catalogue = extended(GOOD[:at] + rng.choice(scraps) + GOOD[at + rng.randrange(4) :])
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add(diagnose("widget a is jammed", catalogue=catalogue).cause)
    assert outcomes == {"refused", "my.widget", None}
