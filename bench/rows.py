"""One line of the benchmark's table."""

from dataclasses import dataclass

HEADING = "| What | Tutor | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    what: str
    measured: float
    baseline: float
    unit: str
    most: float  # the highest ratio that meets the target

    def __str__(self) -> str:
        ratio = self.measured / self.baseline
        figures = (
            f"{figure:,.{0 if figure >= 20 or figure % 1 == 0 else 1}f} {self.unit}".strip()
            for figure in (self.measured, self.baseline)
        )
        verdict = "met" if ratio <= self.most else "**missed**"
        cells = self.what, *figures, f"{ratio:.{4 if ratio < 0.01 else 2}f}×", f"{self.most:g}×", verdict
        return f"| {' | '.join(cells)} |"
