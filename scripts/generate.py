"""Writes the files that derive from signatures/: the compiled catalogue, the schema and the reference."""

import json
from pathlib import Path

from triage.authoring.reference import json_schema, reference_pages
from triage.catalogue.catalogue import Catalogue
from triage.catalogue.store import COMPILED, compile_builtin

ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "docs" / "catalogue"


def generated() -> dict[Path, str]:
    return {
        COMPILED: _an_entry_a_line(compile_builtin()),
        ROOT / "signatures" / "schema.json": json_schema(),
        **{REFERENCE / name: page for name, page in reference_pages(Catalogue.builtin()).items()},
    }


def _an_entry_a_line(compiled: dict[str, object]) -> str:
    """Keeps the diff of one changed signature to a few lines."""
    fields = []
    for name, value in compiled.items():
        text = json.dumps(value)
        if isinstance(value, dict):
            text = "{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in value.items()) + "\n}"
        fields.append(f'"{name}": {text}')
    return "{" + ",\n".join(fields) + "}\n"


if __name__ == "__main__":
    files = generated()
    REFERENCE.mkdir(exist_ok=True)
    for page in set(REFERENCE.iterdir()) - files.keys():
        page.unlink()
    for path, content in files.items():
        path.write_text(content, encoding="utf-8", newline="\n")
