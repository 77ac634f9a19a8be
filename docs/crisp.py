"""Makes a Textual screenshot look the same in any viewer, whatever fonts it has."""

import html
import re
from collections.abc import Iterator

from rich.cells import cell_len

CELL_WIDTH, CELL_HEIGHT, BASELINE = 12.2, 24.4, 18.5  # as Rich lays a screen out
TEXT = re.compile(r'<text class="([^"]+-r\d+)" x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</text>')

UPPER, LOWER, LEFT, RIGHT = (0, 0, 1, 0.5), (0, 0.5, 1, 1), (0, 0, 0.5, 1), (0.5, 0, 1, 1)
NW, NE, SW, SE = (0, 0, 0.5, 0.5), (0.5, 0, 1, 0.5), (0, 0.5, 0.5, 1), (0.5, 0.5, 1, 1)
BOXES = {  # left, top, right and bottom, as shares of a cell
    "█": [(0, 0, 1, 1)],
    "▀": [UPPER],
    "▄": [LOWER],
    "▌": [LEFT],
    "▐": [RIGHT],
    "▘": [NW],
    "▝": [NE],
    "▖": [SW],
    "▗": [SE],
    "▚": [NW, SE],
    "▞": [NE, SW],
    "▛": [UPPER, SW],
    "▜": [UPPER, SE],
    "▙": [LOWER, NW],
    "▟": [LOWER, NE],
    "▇": [(0, 0.125, 1, 1)],
    "▁": [(0, 0.875, 1, 1)],
    "━": [(0, 0.42, 1, 0.58)],
    "┃": [(0.34, 0, 0.66, 1)],
    "┏": [(0.34, 0.42, 1, 0.58), (0.34, 0.5, 0.66, 1)],
    "┓": [(0, 0.42, 0.66, 0.58), (0.34, 0.5, 0.66, 1)],
    "┗": [(0.34, 0.42, 1, 0.58), (0.34, 0, 0.66, 0.5)],
    "┛": [(0, 0.42, 0.66, 0.58), (0.34, 0, 0.66, 0.5)],
}
LINES = {  # paths from a cell's centre
    "─": "m-6.1 0h{width:g}",
    "│": "m0-12.2v24.4",
    "╭": "m6.1 0q-6.1 0-6.1 6.1v6.1",
    "╮": "m-6.1 0q6.1 0 6.1 6.1v6.1",
    "╰": "m6.1 0q-6.1 0-6.1-6.1v-6.1",
    "╯": "m-6.1 0q6.1 0 6.1-6.1v-6.1",
}
DRAWN = "".join(BOXES | LINES)
PIECE = re.compile(rf"([█▀▄▇▁━─])\1*|[{DRAWN}]|[^\s{DRAWN}]+")  # a level run is one shape


def crisp(svg: str) -> str:
    """Blocks and borders become shapes, with no gaps between rows, and each word is pinned to its cells."""
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # Rich links to web fonts
    svg = re.sub(r'<clipPath id="[^"]+-line-.*?</clipPath>\s*', "", svg, flags=re.DOTALL)
    svg = re.sub(r"\{ fill: (#\w+)", r"{ color: \1; fill: \1", svg)
    svg = svg.replace("Fira Code,", "Menlo, Consolas, DejaVu Sans Mono,")
    return TEXT.sub(lambda run: "".join(_redrawn(*run.groups())), svg)


def _redrawn(style: str, start: str, baseline: str, escaped: str) -> Iterator[str]:
    text, top = html.unescape(escaped), float(baseline) - BASELINE
    boxes = lines = ""
    for piece in PIECE.finditer(text):
        word, x = piece[0], float(start) + CELL_WIDTH * cell_len(text[: piece.start()])
        width = CELL_WIDTH * cell_len(word)
        if word[0] in BOXES:
            boxes += "".join(_box(x, top, width, *shares) for shares in BOXES[word[0]])
        elif word[0] in LINES:
            lines += f"M{x + CELL_WIDTH / 2:g} {top + CELL_HEIGHT / 2:g}{LINES[word[0]].format(width=width)}"
        else:
            place = f'x="{x:g}" y="{baseline}" textLength="{width:g}"'
            yield f'<text class="{style}" {place}>{html.escape(word)}</text>'
    if boxes:
        yield f'<path class="{style}" shape-rendering="crispEdges" d="{boxes}"/>'
    if lines:
        yield f'<path class="{style}" style="fill:none" stroke="currentColor" stroke-width="2" d="{lines}"/>'


def _box(x: float, y: float, width: float, left: float, top: float, right: float, bottom: float) -> str:
    x0, x1 = x + width * left, x + width * right
    return f"M{x0:g} {y + CELL_HEIGHT * top:g}H{x1:g}V{y + CELL_HEIGHT * bottom:g}H{x0:g}z"
