"""Where the built-in signatures lie, and the one JSON file that spares each start their YAML."""

import hashlib
import io
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from triage.catalogue.index import Data, scanned_sources
from triage.catalogue.schema import Signature
from triage.errors import InputError
from triage.scan.literals import confirming_literals, required_literals

_PACKAGE = Path(__file__).parent.parent
BUILTIN = _PACKAGE / "signatures" if (_PACKAGE / "signatures").is_dir() else _PACKAGE.parent / "signatures"
COMPILED = Path(__file__).with_name("compiled.json")


def signature_paths(folder: Path) -> dict[str, Path]:
    """The folder's signature files, by their path within it."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    return {name: folder / name for name in sorted(_signature_names(folder))}


def _signature_names(folder: str | Path, prefix: str = "") -> Iterator[str]:
    for entry in list(os.scandir(folder)):
        # Editors and macOS leave hidden twins beside real files.
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _signature_names(entry.path, f"{prefix}{entry.name}/")
        elif entry.name.endswith((".yaml", ".yml")):
            yield prefix + entry.name


def digest(chunks: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(chunks)).hexdigest()[:12]


def stored(signature: Signature) -> Data:
    return signature.model_dump(exclude_defaults=True, exclude={"examples"})


def load_builtin() -> dict[str, Any]:
    compiled: dict[str, Any] = json.loads(COMPILED.read_bytes())
    return compiled if compiled["version"] == _builtin_version() else compile_builtin()


def compile_builtin() -> dict[str, Any]:
    """Leaves out a file that `triage signatures check` would refuse, so that the check itself can run."""
    from triage.catalogue.files import read_folder

    files = read_folder(BUILTIN)
    signatures = {file.id: stored(file.signature) for file in files if file.signature and not file.faults}
    sources = (source for data in signatures.values() for source in scanned_sources(data))
    literals = {source: list(required_literals(source)) for source in sources}
    confirming = {source: list(confirming_literals(source)) for source in literals}
    return {
        "version": _builtin_version(),
        "signatures": signatures,
        "literals": literals,
        "confirming": confirming,
    }


def _builtin_version() -> str:
    """Every start pays for this, and `Path` objects would treble its cost."""
    chunks = []
    for name in sorted(_signature_names(BUILTIN)):
        with io.FileIO(f"{BUILTIN}/{name}") as file:
            chunks.append(name.encode() + file.readall())
    return digest(chunks)
