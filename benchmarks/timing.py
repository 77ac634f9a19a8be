"""What every speed benchmark reports, and the empty home that it runs in."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # time programs as users have them, compiled


@contextmanager
def fresh_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TABOUID_HOME=home):
        yield Path(home)


@dataclass(frozen=True)
class Timing:
    what: str
    value: float
    unit: str  # "ms", "s" or "MB"
    baseline: str = ""  # what was measured beside it, in the same run
    baseline_value: float | None = None
    limit: float | None = None  # the target, in the same unit

    def __str__(self) -> str:
        baseline = (
            "" if self.baseline_value is None else f"{self.baseline}: {self.baseline_value:.4g} {self.unit}"
        )
        verdict = (
            ""
            if self.limit is None
            else f"{self.limit:.4g} {self.unit}, {'met' if self.value <= self.limit else 'missed'}"
        )
        return f"| {self.what} | {self.value:.4g} {self.unit} | {baseline} | {verdict} |"
