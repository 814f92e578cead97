"""Run TiMBL itself, to compare our classifier's decisions and speed with it."""

import subprocess
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nounwise.models.estimators import Floats
from nounwise.training.countability.published.classifier import MemoryBasedClassifier

_WEIGHTINGS = {None: "nw", "gain_ratio": "gr", "information_gain": "ig", "chi_squared": "x2"}
_VOTINGS = {"majority": "Z", "inverse_linear": "IL", "inverse_distance": "ID"}


def timbl_decisions(
    like: MemoryBasedClassifier,
    rows: Floats,
    labels: NDArray[np.bool_],
    queries: Floats,
    folder: Path,
) -> tuple[NDArray[np.bool_], float]:
    """Return TiMBL's decisions with the classifier's options, and the seconds that it ran.

    TiMBL has the overlap metric, k distances and the next-rank tie break, so those are implied.
    """
    np.savetxt(folder / "train", np.column_stack([rows, labels]), "%.9g")
    np.savetxt(folder / "test", np.column_stack([queries, np.zeros(len(queries))]), "%.9g")
    metric = "N"
    if like.nominal:
        metric += f":{'M' if like.mvdm else 'O'}{','.join(str(n + 1) for n in like.nominal)}"
    assert not isinstance(like.weighting, np.ndarray)
    options = {
        "-F": "Columns",
        "-N": rows.shape[1],
        "-m": metric,
        "-w": _WEIGHTINGS[like.weighting],
        "-B": like.bins,
        "-k": like.k,
        "-d": _VOTINGS[like.voting],
    }
    command = ["timbl", "-f", "train", "-t", "test", "-o", "decisions", "+vs"]
    command += [str(part) for option in options.items() for part in option]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    lines = (folder / "decisions").read_text().splitlines()
    return np.array([line.split()[-1] == "1" for line in lines]), seconds
