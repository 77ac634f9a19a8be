"""A build in progress, and how it ended."""

from dataclasses import dataclass
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import ProgressBar, Static

from tabouid.ui.base import BaseScreen
from tabouid.ui.building.process import Event, WorkerProcess
from tabouid.ui.i18n import _, plural
from tabouid.ui.keys import key
from tabouid.ui.text import plain

MOST_NOTES = 50


@dataclass
class Told(Message, bubble=False):
    event: Event


class RunningScreen(BaseScreen[bool]):
    """Gives True if a deck was saved."""

    CSS_PATH = "building.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape", "cancel", "Cancel"),
        key("enter,escape", "leave", "Continue"),
    ]

    def __init__(self, heading: str, job: dict[str, Any]) -> None:
        super().__init__()
        self.heading = heading
        self._job = job
        self._worker: WorkerProcess | None = None
        self._notes: list[str] = []
        self._succeeded: bool | None = None  # unknown while it runs

    def body(self) -> ComposeResult:
        with Vertical(id="panel"):
            yield Static(_("Connecting to Wikipedia"), id="stage")
            yield ProgressBar(show_eta=False)
            with VerticalScroll(id="log"):
                yield Static(id="notes", classes="muted")

    def on_mount(self) -> None:
        try:
            self._worker = WorkerProcess(self._job, lambda event: self.post_message(Told(event)))
        except OSError as error:
            self._end(str(error), succeeded=False)

    def on_unmount(self) -> None:
        if self._worker:
            self._worker.stop()

    def on_told(self, told: Told) -> None:
        bar = self.query_one(ProgressBar)
        match told.event:
            case {"event": "stage", "name": name, "total": total}:
                self.query_one("#stage", Static).update(plain(_(name)))
                bar.update(total=total, progress=0)
            case {"event": "advance", "steps": steps}:
                bar.advance(steps)
            case {"event": "note", "message": message}:
                self._notes = [*self._notes, message][-MOST_NOTES:]
                self.query_one("#notes", Static).update(plain("\n".join(self._notes)))
                self.query_one("#log").scroll_end(animate=False)
            case {"event": "done"}:
                self._end(_summary(told.event), succeeded=True)
            case {"event": "failed", "offline": True}:
                self._end(_("Cannot reach Wikipedia. The decks you have work offline."), succeeded=False)
            case {"event": "failed", "message": message}:
                self._end(message, succeeded=False)
            case _:
                self._end(_("The build stopped unexpectedly. Your decks are as they were."), succeeded=False)

    def _end(self, message: str, succeeded: bool) -> None:
        self._succeeded = succeeded
        self.add_class("-done" if succeeded else "-failed")
        self.query_one("#stage", Static).update(plain(f"{'✓' if succeeded else '✗'} {message}"))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running = self._succeeded is None
        return {"cancel": running, "leave": not running}.get(action, True)

    def action_cancel(self) -> None:
        self.app.notify(_("Stopped. The pages already fetched are kept for next time."))
        self.close(False)

    def action_leave(self) -> None:
        self.close(self._succeeded)


def _summary(outcome: Event) -> str:
    facts = sum(outcome[kind] for kind in ("category_facts", "sentence_facts", "retold_facts"))
    lines = [
        _(
            "The deck “{name}” is ready: {cards} and {facts}.",
            name=outcome["name"],
            cards=plural(outcome["cards"], "{n} card", "{n} cards"),
            facts=plural(facts, "{n} fact", "{n} facts"),
        )
    ]
    if outcome["mature_cards"] == outcome["cards"]:
        lines.append(_("All its cards count as mature: turn that setting on to play them."))
    return "\n".join(lines)
