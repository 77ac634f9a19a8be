"""A build's progress in a terminal: bars on a screen, and plain lines in a pipe or a log."""

from typing import Self

from rich import progress as bars
from rich.console import Console
from rich.text import Text

from miner.progress import Progress
from tabouid.printable import printable


class TerminalProgress(Progress):
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._bars = bars.Progress(
            bars.SpinnerColumn(finished_text="✓"),
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.TaskProgressColumn(text_format_no_percentage="{task.completed:,.0f}"),
            bars.TimeRemainingColumn(compact=True, elapsed_when_finished=True),
            console=self._console,
            disable=not self._console.is_interactive,
            refresh_per_second=4,
        )
        self._task: bars.TaskID | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            self._finish_stage()
        if self._bars.live.is_started:
            self._bars.stop()

    def stage(self, name: str, total: int | None = None) -> None:
        self._finish_stage()
        self._task = self._bars.add_task(name, total=total)
        if self._bars.disable:
            self.note(f"{name}...")
        self._bars.start()

    def advance(self, steps: int = 1) -> None:
        if self._task is not None:
            self._bars.advance(self._task, steps)

    def note(self, message: str) -> None:
        self._console.print(Text(printable(message)), soft_wrap=True)

    def _finish_stage(self) -> None:
        if self._task is not None:
            self._bars.update(self._task, total=1, completed=0)
            self._bars.advance(self._task)
