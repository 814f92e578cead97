"""A bundle: a folder with a manifest and, for each task, statistics and a fitted model.

manifest.json
<task>/statistics.sqlite
<task>/model/about.json, *.npz
"""

import hashlib
import json
from pathlib import Path
from typing import Any

from nounwise.models.errors import FileError
from nounwise.models.files import naming_errors
from nounwise.models.store import Store

DEFAULT_BUNDLE = Path(__file__).parent / "default"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
STATISTICS = "statistics.sqlite"
MODEL = "model"

_REMEDY = "copy or build the bundle again"


class Bundle:
    """Opening a bundle verifies it, which takes about a millisecond a megabyte."""

    def __init__(self, folder: Path = DEFAULT_BUNDLE) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self.name: str = self.manifest["name"]
        self.verify()

    def verify(self) -> None:
        """Check every file against the manifest."""
        expected = self.manifest["files"]
        found = describe_files(self.folder, list(self.manifest["tasks"]))
        for name in sorted(expected.keys() | found.keys()):
            if cause := _difference(expected.get(name), found.get(name)):
                raise FileError(self.folder / name, f"{cause}; {_REMEDY}")

    def open_store(self, task: str) -> Store:
        return Store(self._task_folder(task) / STATISTICS)

    def model_folder(self, task: str) -> Path:
        return self._task_folder(task) / MODEL

    def _task_folder(self, task: str) -> Path:
        if task not in self.manifest["tasks"]:
            raise FileError(self.folder, f"has no {task} model; {_REMEDY}")
        return self.folder / task


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if not path.is_file():
        cause = f"not a bundle: it has no {MANIFEST}" if folder.exists() else "no such folder"
        raise FileError(folder, f"{cause}; `nounwise-train bundle` makes a bundle")
    try:
        with naming_errors(path):
            manifest: dict[str, Any] = json.loads(path.read_bytes())
        version = manifest["format_version"]
        if version > FORMAT_VERSION:
            raise FileError(
                path,
                f"has bundle format {version}, newer than this release's {FORMAT_VERSION}; "
                "upgrade nounwise",
            )
        whole = manifest["sha256"] == _checksum(manifest)
    except (KeyError, RecursionError, TypeError, ValueError):
        raise FileError(path, f"truncated, or not a bundle's manifest; {_REMEDY}") from None
    if not whole:
        raise FileError(path, f"altered: its checksum is wrong; {_REMEDY}")
    return manifest


def write_manifest(folder: Path, name: str, tasks: dict[str, Any], **details: Any) -> None:
    """Seal a folder whose tasks' files are written."""
    manifest = {
        "format_version": FORMAT_VERSION,
        "name": name,
        **details,
        "tasks": tasks,
        "files": describe_files(folder, list(tasks)),
    }
    text = json.dumps({**manifest, "sha256": _checksum(manifest)}, indent=1)
    (folder / MANIFEST).write_text(text + "\n")


def describe_files(folder: Path, subfolders: list[str]) -> dict[str, dict[str, Any]]:
    """Return the size and checksum of each file, apart from hidden ones such as `.DS_Store`."""
    described = {}
    for path in sorted(path for name in subfolders for path in (folder / name).rglob("[!.]*")):
        if path.is_file():
            with naming_errors(path), path.open("rb") as file:
                checksum = hashlib.file_digest(file, "sha256").hexdigest()
                described[path.relative_to(folder).as_posix()] = {
                    "bytes": file.tell(),
                    "sha256": checksum,
                }
    return described


def _checksum(manifest: dict[str, Any]) -> str:
    content = {key: value for key, value in manifest.items() if key != "sha256"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _difference(expected: dict[str, Any] | None, found: dict[str, Any] | None) -> str | None:
    if expected is None:
        return "not in the bundle's manifest"
    if found is None:
        return "missing"
    if found["bytes"] < expected["bytes"]:
        return f"truncated: it has {found['bytes']:,} of {expected['bytes']:,} bytes"
    return None if found == expected else "altered: its checksum is wrong"
