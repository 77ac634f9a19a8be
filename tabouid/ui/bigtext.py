"""Big type: words in the largest font that fits, and numbers that can be read across a room."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tabouid.ui.text import clean

if TYPE_CHECKING:
    from pyfiglet import Figlet

FONTS = ("mono12", "smmono12", "smblock")  # largest first; few other fonts have accents
_LOOKALIKES = str.maketrans("–—‘’“”", "--''\"\"")

_DIGITS = {  # three pixels by five
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}


@cache
def load_font(name: str) -> "Figlet":
    from pyfiglet import Figlet

    return Figlet(font=name, width=100_000)


@lru_cache(maxsize=64)
def lettering(text: str, font: str) -> tuple[str, ...] | None:
    """One line of big letters, as rows of equal width. None if the font lacks one of them."""
    figlet = load_font(font)
    text = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
    # Beyond the alphabets of Europe, the fonts' glyphs are blots.
    if not text or any(ord(letter) > 0x52F or ord(letter) not in figlet.Font.chars for letter in text):
        return None
    spaced = text.replace(" ", "  ") if font == FONTS[-1] else text  # its own space runs words together
    return tuple(figlet.renderText(spaced).splitlines())


def without_margins(rows: Sequence[str]) -> list[str]:
    inked = [n for n, row in enumerate(rows) if row.strip()]
    return list(rows[inked[0] : inked[-1] + 1]) if inked else []


def _set_in(font: str, words: Iterable[str], size: Size) -> list[str] | None:
    lines: list[tuple[str, tuple[str, ...]]] = []
    for word in words:
        longer = f"{lines[-1][0]} {word}" if lines else ""
        if (rows := lettering(longer, font)) and len(rows[0]) <= size.width:
            lines[-1] = longer, rows
        elif (rows := lettering(word, font)) and len(rows[0]) <= size.width and len(lines) < size.height:
            lines.append((word, rows))
        else:
            return None
    gap = [] if font == FONTS[-1] else [""]  # the smallest font brings its own half row
    block = [row for _, rows in lines for row in (*gap, *without_margins(rows))][len(gap) :]
    return block if len(block) <= size.height else None


def wrapped(text: str, width: int) -> list[str]:
    return [line.plain.strip() for line in Content(text).wrap(max(width, 2))]


class Block(Widget):
    """Centred rows of one style. It draws without a layout pass, which keeps a new card instant."""

    _strips: Sequence[Strip] = ()
    _drawn_for: tuple[Size, Style] | None = None

    def rows(self, size: Size) -> list[str]:
        raise NotImplementedError

    def redraw(self) -> None:
        self._drawn_for = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        size, style = wanted = self.size, self.rich_style  # too slow to ask for at every line
        if self._drawn_for != wanted:
            rows = self.rows(size)
            rows = [""] * ((size.height - len(rows)) // 2) + rows + [""] * size.height
            strips = {
                row: Strip([Segment(_centred(row, size.width), style)], size.width) for row in set(rows)
            }
            self._strips, self._drawn_for = [strips[row] for row in rows], wanted
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(0)


def _centred(row: str, width: int) -> str:
    return set_cell_size(" " * ((width - cell_len(row)) // 2) + row, width)


class BigText(Block):
    """Give it a height. Text that no font can set in that room is shown in plain bold."""

    DEFAULT_CSS = "BigText { height: 1fr; text-style: bold; }"

    def __init__(self, text: str = "", *, id: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id)
        self.text = clean(text)

    def update(self, text: str) -> None:
        if clean(text) != self.text:
            self.text = clean(text)
            self.redraw()

    def rows(self, size: Size) -> list[str]:
        fonts = FONTS if size.height > 9 else FONTS[1:]  # loading a font is slow, so skip a hopeless one
        settings = (_set_in(font, self.text.split(), size) for font in fonts)
        return next(filter(None, settings), None) or wrapped(self.text, size.width)


class BigNumber(Block):
    """Solid digits, as large as the room allows."""

    DEFAULT_CSS = "BigNumber { height: 1fr; text-style: bold; }"

    value: int | None = None

    def update(self, value: int | None) -> None:
        if value != self.value:
            self.value = value
            self.redraw()

    def rows(self, size: Size) -> list[str]:
        if self.value is None:
            return []
        digits = [_DIGITS[digit].split() for digit in str(self.value)]
        pixels = [".".join(row) for row in zip(*digits, strict=True)]
        # A pixel is `scale` cells wide and `scale` half-rows high. A lone digit is no larger than two.
        scale = min(size.width // max(len(pixels[0]), 7), size.height * 2 // 5)
        if scale < 1:
            return [str(self.value)]
        halves = [row for row in pixels for _ in range(scale)] + ["." * len(pixels[0])]
        cells = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
        return [
            "".join(cells[top + bottom] * scale for top, bottom in zip(upper, lower, strict=True))
            for upper, lower in zip(halves[::2], halves[1::2], strict=False)
        ]
