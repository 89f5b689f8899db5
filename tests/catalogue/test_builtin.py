import json

import jsonschema
import pytest

from scripts.generate import REFERENCE, generated
from triage import Catalogue
from triage.authoring.check import check
from triage.catalogue import intent
from triage.catalogue.boilerplate import MASKS
from triage.catalogue.files import read_folder
from triage.catalogue.store import BUILTIN
from triage.environment import reader

FILES = read_folder(BUILTIN)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.id)
def test_signature_and_its_examples(file):
    assert [str(fault) for fault in check([file], Catalogue.builtin(), built_in=True)] == []


def test_our_own_patterns_compile():
    for pattern in (*MASKS, *intent.PATTERNS, *reader.PATTERNS):
        assert pattern.search("") is None


def test_generated_files_are_fresh():
    files = generated()
    stale = [
        path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert stale == [], "run python scripts/generate.py"
    assert set(REFERENCE.iterdir()) <= files.keys()


def test_the_published_schema_accepts_our_files_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads((BUILTIN / "schema.json").read_bytes()))
    assert [file.id for file in FILES if not validator.is_valid(file.data)] == []
    assert not validator.is_valid({**FILES[0].data, "explian": "typo"})
