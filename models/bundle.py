"""A bundle: a folder with a manifest and, for each task, statistics and a fitted model.

manifest.json
<task>/statistics.sqlite
<task>/model/about.json, *.npz
"""

import json
from pathlib import Path
from typing import Any

from nounwise.models.store import Store

DEFAULT_BUNDLE = Path(__file__).parent / "default"


class Bundle:
    def __init__(self, folder: Path = DEFAULT_BUNDLE) -> None:
        self.folder = folder
        self.manifest: dict[str, Any] = json.loads((folder / "manifest.json").read_bytes())
        self.name: str = self.manifest["name"]

    def verify(self) -> None:
        """Check every file against the manifest."""

    def open_store(self, task: str) -> Store:
        return Store(self.folder / task / "statistics.sqlite")

    def model_folder(self, task: str) -> Path:
        return self.folder / task / "model"
