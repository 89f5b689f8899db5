"""The documents that are generated from the signatures and their format."""

import json
from collections.abc import Iterator
from itertools import groupby

from pydantic import TypeAdapter

from triage.catalogue.catalogue import Catalogue, index_of
from triage.catalogue.schema import Disabled, FixSpec, Signature
from triage.environment.conditions import Wanted

_KINDS = {
    "generic": "A catch-all: any more exact cause wins.",
    "symptom": "A symptom: named only when the log does not show its cause.",
    "echo": "An echo: named only when the log shows no other error.",
}


def json_schema() -> str:
    schema = TypeAdapter(Signature | Disabled).json_schema()
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A triage signature"}
    return json.dumps(header | schema, indent=2) + "\n"


def reference_pages(catalogue: Catalogue) -> dict[str, str]:
    """Markdown by file name: an index, and a page for each family."""
    index = index_of(catalogue)
    notice = "<!-- Generated from signatures/ by scripts/generate.py. Edit those, not this. -->"
    pages = {}
    rows = []
    for family, keys in groupby(catalogue, lambda key: key.partition(".")[0]):
        sections: list[str] = []
        for key in keys:
            sections += _section(key, index.signature(key))
            rows.append(f"| {_link(key)} | {index.signature(key).title} |")
        pages[f"{family}.md"] = "\n\n".join([notice, f"# {family}", *sections]) + "\n"
    table = "\n".join(["| Id | Meaning |", "|---|---|", *rows])
    intro = f"{len(rows)} signatures. `triage signatures show ID` prints one with its patterns and examples."
    return {"README.md": f"{notice}\n\n# The catalogue\n\n{intro}\n\n{table}\n", **pages}


def _link(key: str) -> str:
    return f"[`{key}`]({key.partition('.')[0]}.md#{key.replace('.', '')})"


def _section(key: str, signature: Signature) -> Iterator[str]:
    yield f"## {key}"
    yield f"**{signature.title}.** {_KINDS.get(signature.kind, '')}".rstrip()
    yield signature.explanation.strip()
    yield "\n".join(f"{number}. {_fix(fix)}" for number, fix in enumerate(signature.fixes, 1))
    if signature.check:
        yield f"Check: `{signature.check}`"
    if signature.explains:
        yield f"Explains {', '.join(map(_link, signature.explains))}."
    if signature.references:
        yield "Sources: " + ", ".join(f"[{n}]({link})" for n, link in enumerate(signature.references, 1))


def _fix(fix: FixSpec) -> str:
    text = (fix.text or f"Worked out for the machine ([{fix.computed}](../advice.md)).").strip()
    commands = [fix.command] if fix.command else []
    for tool, names in (("pip", fix.pip), ("apt", fix.apt), ("conda", fix.conda)):
        commands += [f"{tool} install {' '.join(map(_argument, names))}"] if names else []
    commands += [f"{name}={value}" for name, value in fix.env.items()]
    when = "; ".join(f"{name}: {_wanted(wanted)}" for name, wanted in fix.when.items())
    shown = (f"`{command.strip().replace(chr(10), '; ')}`" for command in commands)
    return " ".join([text, *shown, *([f"(When `{when}`.)"] if when else [])])


def _argument(requirement: str) -> str:
    return requirement if set(requirement).isdisjoint("<>[") else f'"{requirement}"'


def _wanted(wanted: Wanted) -> str:
    return " or ".join(map(str, wanted if isinstance(wanted, list) else [wanted])).lower()
