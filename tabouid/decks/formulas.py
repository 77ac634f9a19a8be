"""Keeping a spreadsheet from running a cell as a formula, in a way that can be undone."""

import re

# A cell starts after a semicolon or tab too, for a spreadsheet that splits the file there.
_START = r"(^|[;\t\r\n])"
_FORMULA = r"""(?='*[\s"]{0,99}[=+\-@＝＋－＠])"""
_UNESCAPED = re.compile(_START + _FORMULA)
_ESCAPED = re.compile(f"{_START}'{_FORMULA}")


def escape(cell: str) -> str:
    return _UNESCAPED.sub(r"\1'", cell)


def unescape(cell: str) -> str:
    return _ESCAPED.sub(r"\1", cell) if "'" in cell else cell
