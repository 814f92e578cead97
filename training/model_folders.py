"""Fitted models on disk: `<folder>/<task>/model/` holds `about.json` and arrays."""

import json
import shutil
import zipfile
import zlib
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from nounwise.models.bundle import MANIFEST, MODEL, Bundle
from nounwise.models.errors import FileError
from nounwise.models.files import atomic_folder, naming_errors
from nounwise.models.tasks import TASK_NAMES
from nounwise.training.job import Job

_ABOUT = "about.json"
_ABOUT_FIELDS = ("method", "cue_version", "labels", "scores")


def fit_model(job: Job, task: str, output: Path) -> Path:
    """Fit one task's model and return its folder. The other task's is left as it is."""
    if (output / MANIFEST).exists():
        raise FileError(output, "is a bundle; fit into another folder, then `bundle --models` it")
    folder = output / task / MODEL
    is_ours = (folder / _ABOUT).is_file()
    refuse_strangers(folder, lambda name: is_ours and _is_model_file(name), "a model")
    with atomic_folder(folder) as draft:
        import_module(f"nounwise.training.{task}.fitting").fit(job, draft)
    return folder


def find(folders: Sequence[Path]) -> dict[str, Path]:
    """Return each task's model from what `fit` wrote, one task's part of that, or a bundle."""
    models: dict[str, Path] = {}
    for folder in folders:
        if (folder / MANIFEST).exists():
            Bundle(folder)
        places = [folder.resolve(), folder.resolve() / MODEL, *folder.glob(f"*/{MODEL}")]
        found = {
            place.parent.name: place
            for place in places
            if place.parent.name in TASK_NAMES.values() and (place / _ABOUT).is_file()
        }
        if not found:
            raise FileError(
                folder, "holds no fitted model; give the --output of `nounwise-train fit`"
            )
        models |= found
    return models


def read_about(model: Path) -> dict[str, Any]:
    path = model / _ABOUT
    try:
        with naming_errors(path):
            about = json.loads(path.read_bytes())
        return {name: about[name] for name in _ABOUT_FIELDS}
    except (KeyError, TypeError, ValueError):
        raise FileError(path, "truncated or altered; fit the model again") from None


def copy(model: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for path in model.iterdir():
        if path.suffix == ".npz" and not _is_whole_archive(path):
            raise FileError(path, "truncated or altered; fit the model again")
        if _is_model_file(path.name):
            shutil.copyfile(path, target / path.name)


def refuse_strangers(folder: Path, is_ours: Callable[[str], bool], kind: str) -> None:
    """Refuse to replace a folder that holds anything that we did not write."""
    if folder.exists() and not folder.is_dir():
        raise FileError(folder, f"is a file, but {kind} is a folder; choose another --output")
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        is_content = path.is_symlink() or not (path.is_dir() or path.name == ".DS_Store")
        if is_content and not is_ours(name):
            raise FileError(
                folder, f"holds {name}, which is no part of {kind}; choose another --output"
            )


def _is_model_file(name: str) -> bool:
    return name.endswith((".json", ".npz"))


def _is_whole_archive(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (EOFError, zipfile.BadZipFile, zlib.error):
        return False
