"""Plain text: `word: a, b, c` on each line, a block for each card, or a bare list of words."""

import re
from itertools import groupby, pairwise
from statistics import median
from typing import Any, NamedTuple

from tabouid.decks.importing.fields import field_named
from tabouid.decks.importing.headers import header_fields
from tabouid.decks.importing.rows import Place, Reading, count_headings, excerpt
from tabouid.decks.words import BULLET, split_words, unbullet

LONGEST_BLOCK = 21  # lines
PADDING = " \t\r,;"  # what a spreadsheet leaves for empty cells
RULE = re.compile(r"[\s,;]*|[-=_*~—\s]{3,}")
COMMENT = re.compile(r"\s*(#+ |//|```)(?![,;|]|.*[,;|\t][^\s,;|])")  # but "# 1,one,first" is a row
# In order of trust. The last colon before the list ends the title: "Alien: Covenant: film, space".
TITLE_ENDS = [
    re.compile(pattern)
    for pattern in (
        r"([^:：]+(?::[^:,;]+)*)(?::(?:\s|$)|：)(.*)",
        r"(.+?) (?:[-–—=→]|[-=]>) (.*)",
        r"([^:=]+)[:=](?!\d\d\b|//)(.*)",
    )
]


class Line(NamedTuple):
    place: Place
    text: str


def title_and_words(text: str) -> tuple[str, list[str]] | None:
    for pattern in TITLE_ENDS:
        if found := pattern.fullmatch(text):
            return found[1], split_words(found[2])
    return None


def has_labelled_lines(lines: list[str]) -> bool:
    """Whether most lines are `word: a, b`, whose commas do not make the file a table."""
    splits = [title_and_words(line) for line in lines]
    labelled = sum(split is not None and not re.search(r"[\t;,|]", split[0]) for split in splits)
    return labelled * 2 > sum(bool(re.search(r"[\t;,|]", line.strip(PADDING))) for line in lines)


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    runs = groupby(lines, key=lambda line: bool(RULE.fullmatch(line.text)))
    return [list(run) for is_gap, run in runs if not is_gap]


def has_blocks(groups: list[list[Line]]) -> bool | None:
    """Whether each paragraph is one card. None where it could as well be a list with gaps in it."""
    blocks = [group for group in groups if len(group) > 1]
    if not blocks:
        return False
    if sum(map(_is_marked_block, blocks)) * 2 > len(blocks):
        return True
    lines = [line.text for block in blocks for line in block]
    if sum(bool(re.search(r"[\t;,|:]", line)) for line in lines) * 2 >= len(lines):
        return False
    sizes = [len(block) for block in blocks]
    if len(blocks) < 2 or len(blocks) * 2 < len(groups) or median(sizes) > LONGEST_BLOCK:
        return False
    if sum(map(_title_stands_out, blocks)) * 2 > len(blocks):
        return True
    usual = median(sizes)
    return (
        True if usual >= 3 and sum(abs(size - usual) <= 1 for size in sizes) * 4 >= len(sizes) * 3 else None
    )


def _is_marked_block(block: list[Line]) -> bool:
    head, second = block[0].text, block[1].text
    if _is_item(second) and not _is_item(head):
        return not (title_and_words(unbullet(second)) or ("", []))[1][1:] or _label(second) == "banned"
    if _label(second) == "banned":
        return True
    is_plain = not re.search(r"[\t;,|]", head + second) and not title_and_words(second)
    is_list_below = len(block) == 2 and not title_and_words(second) and len(split_words(second)) > 1
    return (head.rstrip().endswith(":") and is_plain) or (is_list_below and len(split_words(head)) == 1)


def _title_stands_out(block: list[Line]) -> bool:
    head, rest = block[0].text.strip(), [line.text.strip() for line in block[1:]]
    if head.isupper():
        return not all(text.isupper() for text in rest)
    return head[0].isupper() and sum(text[0].islower() for text in rest) * 2 >= len(rest)


def _is_item(text: str) -> bool:
    return text[0].isspace() or bool(BULLET.match(text))


def _label(text: str) -> str | None:
    name, colon, _ = unbullet(text).partition(":")
    return field_named(name) if colon else None


def read_blocks(groups: list[list[Line]], reading: Reading) -> None:
    blocks = [block for group in groups for block in _split_at_titles(group)]
    cards = [_block_fields(block) for block in blocks]
    headings = count_headings([len(card["banned"]) for card in cards], [False] * len(cards))
    for block in blocks[:headings]:
        reading.heading(block[0].place, block[0].text)
    for block, card in zip(blocks[headings:], cards[headings:], strict=True):
        reading.add(block[0].place, card)


def _split_at_titles(group: list[Line]) -> list[list[Line]]:
    """Bullets, indents and colons mark the cards even where no empty line parts them."""
    items = [_is_item(line.text) for line in group]
    starts = [line.text.rstrip().endswith(":") and not _label(line.text) for line in group]
    if any(items[1:]) and not items[0]:
        starts = [not item and not _label(line.text) for item, line in zip(items, group, strict=True)]
    edges = [0, *(at for at in range(1, len(group)) if starts[at]), len(group)]
    return [group[start:end] for start, end in pairwise(edges)]


def _block_fields(block: list[Line]) -> dict[str, Any]:
    head, *rest = (unbullet(line.text).strip() for line in block)
    title, banned = head.removesuffix(":").strip("*"), list[str]()
    if _label(head) == "title" and not head.endswith(":"):
        title = head.partition(":")[2]
    elif (split := title_and_words(head)) and len(split[1]) > 1:
        title, banned = split
    fields: dict[str, Any] = {"title": title}
    for text in rest:
        label, value = _label(text), text.partition(":")[2]
        if label in ("hint", "topics"):
            fields[label] = value
        elif label == "banned":
            banned += split_words(value)
        else:
            banned += split_words(text) if len(rest) == 1 or text.count(",") > 1 else [text.rstrip(",;")]
    return fields | {"banned": banned}


def read_lines(groups: list[list[Line]], reading: Reading) -> None:
    lines = [line for group in groups for line in group]
    gaps = [line is group[-1] for group in groups for line in group][:-1]
    texts = [unbullet(line.text).strip() for line in lines]
    splits = [title_and_words(text) for text in texts]
    # In a bare list, "Alien: Covenant" is a title.
    fewest = 0 if sum(split is not None for split in splits) * 2 > len(lines) else 2
    cards = [
        split if split and len(split[1]) >= fewest else (text.rstrip(",;"), [])
        for text, split in zip(texts, splits, strict=True)
    ]
    headings = count_headings([len(banned) for _, banned in cards], gaps)
    for title, banned in cards[headings : headings + 1]:
        headings += header_fields([title, *banned], at_top=not banned) is not None
    for line in lines[:headings]:
        reading.heading(line.place, line.text)
    for line, (title, banned) in zip(lines[headings:], cards[headings:], strict=True):
        reading.add(line.place, {"title": title, "banned": banned})


def without_comments(lines: list[str], reading: Reading) -> list[str]:
    kept = list(lines)
    for at, line in enumerate(lines):
        if COMMENT.match(line):
            reading.note(Place(at + 1), f"{excerpt(line)} is taken as a comment")
            kept[at] = ""
    return kept
