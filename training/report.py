"""What an evaluation gives back: tables and plots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""

    def markdown(self) -> str:
        lines = [self.columns, ["---"] * len(self.columns), *self.rows]
        body = "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)
        return "\n\n".join(filter(None, [f"## {self.title}", self.note, body]))


@dataclass(frozen=True)
class Plot:
    name: str
    """The file's name without its ending."""
    title: str
    x_label: str
    y_label: str
    lines: Mapping[str, tuple[Sequence[float] | Sequence[str], Sequence[float]]]

    def markdown(self) -> str:
        return f"![{self.title}]({self.name}.png)"

    def draw(self, folder: Path) -> None:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(6, 4), layout="constrained")
        axes = figure.subplots()
        for label, (xs, ys) in self.lines.items():
            axes.plot(xs, ys, label=label, marker="o" if len(ys) <= 20 else "", markersize=4)
        axes.set(title=self.title, xlabel=self.x_label, ylabel=self.y_label)
        axes.grid(alpha=0.3)
        axes.legend()
        figure.savefig(folder / f"{self.name}.png", dpi=110)


@dataclass
class Report:
    title: str
    parts: list[Table | Plot] = field(default_factory=list)
    scores: dict[str, float] = field(default_factory=dict)
    """The headline figures, which a bundle's manifest repeats."""

    def markdown(self, *, plots: bool = True) -> str:
        parts = [part for part in self.parts if plots or isinstance(part, Table)]
        return "\n\n".join([f"# {self.title}", *(part.markdown() for part in parts)]) + "\n"


def _cell(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float) else str(value)
