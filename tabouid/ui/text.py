"""Text from users or Wikipedia stays text: no markup, and no control code reaches the terminal."""

import re
from collections.abc import Iterable

from textual.content import Content

# Controls, lone surrogates, direction overrides, and the selectors that make an emoji's width uncertain.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufe0e\ufe0f]")


def clean(text: str) -> str:
    """For Rich's `Text`, and wherever markup is off. Line breaks are kept."""
    return _UNSAFE.sub("", text.replace("\t", " "))


def plain(text: str, style: str = "") -> Content:
    """For any widget, option or border title. Join the pieces with `Content.assemble`."""
    return Content.styled(clean(text), style) if style else Content(clean(text))


def in_lines(items: Iterable[Content], width: int) -> Content:
    """Textual would wrap inside an item, even at a no-break space."""
    lines: list[Content] = []
    for item in items:
        if lines and (longer := lines[-1] + "   " + item).cell_length <= width:
            lines[-1] = longer
        else:
            lines.append(item)
    return Content("\n").join(lines)
