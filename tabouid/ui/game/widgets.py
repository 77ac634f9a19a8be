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
from tabouid.ui.bigtext import FONTS, Block, lettering, without_margins, wrapped
from tabouid.ui.credit import credit
from tabouid.ui.game.wording import team_colour, team_label
from tabouid.ui.i18n import _
from tabouid.ui.keys import key_name
from tabouid.ui.text import clean, plain

FEW_TEAMS = 4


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
        rows = _in_columns([[f"✗ {word}", *spacing] for word in self.words], size.height, gap=3)
        if cell_len(rows[0]) <= size.width:
            return without_margins(rows)
        return wrapped(" · ".join(self.words), size.width)  # nobody can avoid a word that is cut short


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
        return 2 if self.screen.has_class("-tall") and len(self._lines) <= FEW_TEAMS else 1

    @property
    def _row_count(self) -> int:
        """On a short screen, many teams stand in two columns, unless their notes need the width."""
        narrow = all(len(note) <= 4 for *_, note in self._lines)
        split = narrow and len(self._lines) > FEW_TEAMS and not self.screen.has_class("-tall")
        return -(-len(self._lines) // 2) if split else len(self._lines)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(0, (self._row_count - 1) * self._spacing + 1)

    def render(self) -> Content:
        if not self._lines:
            return Content()
        rows = self._row_count
        bars = self._bars(self.size.width if rows == len(self._lines) else self.size.width // 2)
        return Content("\n" * self._spacing).join(Content.assemble(*bars[row::rows]) for row in range(rows))

    def _bars(self, width: int) -> list[Content]:
        name_width = min(max(cell_len(clean(name)) for _, name, _, _ in self._lines) + 2, width // 3)
        note_width = min(max(len(note) for *_, note in self._lines), width // 3)
        room = max(width - name_width - note_width - 9, 1)
        top = max(10, *(score for _, _, score, _ in self._lines))
        bars = []
        for team, name, score, note in self._lines:
            filled = round(max(score, 0) / top * room)
            ending = note.ljust(note_width) if len(note) <= note_width else "…" + note[1 - note_width :]
            bars.append(
                Content.assemble(
                    "▸ " if team == self._playing else "  ",
                    team_label(team, name).truncate(name_width, ellipsis=True, pad=True),
                    (f"{score:>4} ", "bold"),
                    ("▇" * filled, team_colour(team)),
                    ("▁" * (room - filled), "$panel"),
                    (f" {ending} ", "$muted"),
                )
            )
        return bars


class FactCard(Static):
    def show(self, card: Card | None, *, kept: bool = False) -> None:
        self.border_title = plain(" · ".join([_("Did you know?"), *([card.title] if card else [])]))
        self.border_subtitle = plain(_("★ Kept")) if kept else None
        if card is None:
            none_left = _("No new fact this time. “Get fresh facts” on the home screen finds more.")
            self.update(plain(none_left, "$muted"))
        else:
            self.update(
                Content.assemble(plain(card.facts[0].text, "bold"), "\n\n", credit(card, card.facts[0]))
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
