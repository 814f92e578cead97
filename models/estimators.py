"""Fitted estimators as plain arrays, so that loading one runs no code and needs no scikit-learn."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from nounwise.models.errors import FileError

Floats = NDArray[np.floating[Any]]
Arrays = Mapping[str, NDArray[Any]]

# Small enough for one block's nodes to stay in the processor's cache.
_NODES_A_BLOCK = 32_768


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def save_arrays(path: Path, arrays: Arrays) -> None:
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_arrays(path: Path) -> Arrays:
    try:
        with np.load(path, allow_pickle=False) as arrays:
            return dict(arrays)
    except (BadZipFile, EOFError, OSError, ValueError) as error:
        raise FileError(path, f"is no file of plain arrays ({error}); fit it again") from None


def pack_strings(strings: list[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), np.uint8)


def unpack_strings(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


@dataclass(frozen=True)
class ArrayFields:
    """A dataclass whose fields are all arrays, kept under one name in an array file."""

    def to_arrays(self, name: str) -> Arrays:
        return {f"{name}.{field.name}": getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Arrays, name: str) -> Self:
        return cls(*(arrays[f"{name}.{field.name}"] for field in fields(cls)))


@dataclass(frozen=True)
class BoostedTrees(ArrayFields):
    """Trees whose leaves add up to one logit. A leaf is its own child on both sides."""

    roots: NDArray[np.int64]
    features: NDArray[np.int64]
    thresholds: Floats
    children: NDArray[np.int64]
    """Node i goes to child 2i at or under its threshold, and to child 2i + 1 over it."""
    values: Floats
    depth: NDArray[np.int64]

    def logits(self, rows: Floats) -> Floats:
        """Return one logit a row. Rows hold no NaN."""
        logits = np.empty(len(rows))
        step = max(1, _NODES_A_BLOCK // len(self.roots))
        for start in range(0, len(rows), step):
            block = np.ascontiguousarray(rows[start : start + step])
            row_starts = np.arange(len(block))[:, None] * block.shape[1]
            nodes = np.broadcast_to(self.roots, (len(block), len(self.roots)))
            for _ in range(int(self.depth)):
                over = block.take(row_starts + self.features.take(nodes)) > self.thresholds.take(
                    nodes
                )
                nodes = self.children.take(2 * nodes + over)
            logits[start : start + step] = self.values.take(nodes).sum(axis=1)
        return logits


@dataclass(frozen=True)
class Linear(ArrayFields):
    weights: Floats
    """One row a feature, one column an output."""
    bias: Floats

    def logits(self, rows: Floats) -> Floats:
        return np.asarray(rows @ self.weights + self.bias)


@dataclass(frozen=True)
class Network(ArrayFields):
    """One hidden layer of rectified units."""

    hidden_weights: Floats
    hidden_bias: Floats
    weights: Floats
    bias: Floats

    def logits(self, rows: Floats) -> Floats:
        """Return one column an output."""
        hidden = np.maximum(rows @ self.hidden_weights + self.hidden_bias, 0)
        return np.asarray(hidden @ self.weights + self.bias)
