"""The parts that the game's screens are made of."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from miner.decks.types import Card
from tabouid.ui.bigtext import FONTS, Block, lettering, without_margins
from tabouid.ui.credit import credit
from tabouid.ui.game.wording import team_colour, team_label
from tabouid.ui.i18n import _
from tabouid.ui.keys import key_name
from tabouid.ui.text import clean, plain


class BannedWords(Block):
    """In big type if they all fit, in as few columns as will do."""

    words: tuple[str, ...] = ()

    def update(self, words: Sequence[str]) -> None:
        cleaned = tuple(" ".join(clean(word).split()) for word in words)
        if cleaned != self.words:
            self.words = cleaned
            self.redraw()

    def rows(self, size: Size) -> list[str]:
        if not self.words:
            return []
        if size.height >= 12:
            lettered = [lettering(word, FONTS[-1]) for word in self.words]
            if all(lettered):
                rows = _in_columns(list(filter(None, lettered)), size.height, gap=6)
                if cell_len(rows[0]) <= size.width:
                    return without_margins(rows)
        spacing = [""] if size.height >= 2 * len(self.words) else []
        columns = -(-len(self.words) // max(size.height, 1))
        room = max(size.width // columns - 2, 4)
        marked = [Content(f"✗ {word}").truncate(room, ellipsis=True).plain for word in self.words]
        return without_margins(_in_columns([[word, *spacing] for word in marked], size.height, gap=3))


def _in_columns(cells: Sequence[Sequence[str]], height: int, gap: int) -> list[str]:
    count = -(-len(cells) // max(height // len(cells[0]), 1))
    per_column = -(-len(cells) // count)
    columns = [
        [row for cell in cells[start : start + per_column] for row in cell]
        for start in range(0, len(cells), per_column)
    ]
    widths = [max(map(cell_len, column)) for column in columns]
    return [(" " * gap).join(map(set_cell_size, row, widths)) for row in zip_longest(*columns, fillvalue="")]


class TimeBar(Block):
    share = 1.0

    def update(self, share: float) -> None:
        if share != self.share:
            self.share = share
            self.redraw()

    def rows(self, size: Size) -> list[str]:
        return [("━" * round(self.share * size.width)).ljust(size.width, "·")]


class KeyButton(Static):
    """Shows a key, and presses it when clicked. It never takes the focus, which would swallow Enter."""

    def __init__(self, key: str, label: str, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._key = key
        self.border_title = plain(_(key_name(key)))
        self.relabel(label)

    def relabel(self, label: str) -> None:
        if self.content != plain(label):
            self.update(plain(label), layout=False)

    def on_click(self) -> None:
        self.app.simulate_key(self._key)


class ScoreChart(Widget):
    """A bar for each team. A `note` follows its score, and ▸ marks the team at play."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[int, str, int, str]] = []
        self._playing: int | None = None

    def show(
        self,
        names: Sequence[str],
        scores: Sequence[int],
        *,
        notes: Sequence[str] = (),
        order: Sequence[int] = (),
        playing: int | None = None,
    ) -> None:
        teams = order or range(len(names))
        self._lines = [(team, names[team], scores[team], notes[team] if notes else "") for team in teams]
        self._playing = playing
        self.refresh(layout=True)

    @property
    def _spacing(self) -> int:
        return 2 if self.screen.has_class("-tall") and len(self._lines) <= 4 else 1

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(0, (len(self._lines) - 1) * self._spacing + 1)

    def render(self) -> Content:
        if not self._lines:
            return Content()
        name_width = min(
            max(cell_len(clean(name)) for _, name, _, _ in self._lines) + 2, self.size.width // 3
        )
        note_width = min(max(len(note) for *_, note in self._lines), self.size.width // 3)
        room = max(self.size.width - name_width - note_width - 10, 1)
        top = max(10, *(score for _, _, score, _ in self._lines))
        rows = []
        for team, name, score, note in self._lines:
            bar = round(max(score, 0) / top * room)
            rows.append(
                Content.assemble(
                    "▸ " if team == self._playing else "  ",
                    team_label(team, name).truncate(name_width, ellipsis=True, pad=True),
                    (f"{score:>4} ", "bold"),
                    ("▇" * bar, team_colour(team)),
                    ("▁" * (room - bar), "$panel"),
                    (f" {note if len(note) <= note_width else '…' + note[1 - note_width :]}", "$muted"),
                )
            )
        return Content("\n" * self._spacing).join(rows)


class FactCard(Static):
    def show(self, card: Card | None, *, kept: bool = False) -> None:
        self.border_title = plain(_("Did you know?"))
        self.border_subtitle = plain(_("★ Kept")) if kept else None
        if card is None:
            self.update(
                plain(_("No new fact this time. “Get fresh facts” on the home screen finds more."), "$muted")
            )
            return
        fact = card.facts[0]
        self.update(
            Content("\n\n").join(
                [plain(card.title, "bold $accent"), plain(fact.text, "bold"), credit(card, fact)]
            )
        )


class Confetti(Widget):
    """Falls for a few seconds, then lies still."""

    FRAMES = 40

    def on_mount(self) -> None:
        self._frame = 0
        if self.app.animation_level != "none":
            self.set_interval(0.15, self._fall, repeat=self.FRAMES)

    def _fall(self) -> None:
        self._frame += 1
        self.refresh()

    def render(self) -> Content:
        rows = []
        for y in range(self.size.height):
            scatter = Random(f"{self.id}{y - self._frame}")
            flakes = (
                (scatter.choice("▪•▴*▾·"), team_colour(scatter.randrange(8)))
                if scatter.random() < 0.13
                else " "
                for _ in range(self.size.width)
            )
            rows.append(Content.assemble(*flakes))
        return Content("\n").join(rows)
