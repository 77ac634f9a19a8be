"""A row to a card, or to the reason why it is not one."""

import math
import re
from typing import Any, get_args

from miner.decks.types import TOPICS, Card, CategoryScore, Fact, FactKind, Question, QuestionKind
from tabouid.decks.importing.fields import plain_name
from tabouid.decks.importing.rows import NOT_TEXT, Reading, Row, excerpt
from tabouid.decks.words import LONGEST_TEXT, MOST_BANNED, fold, split_words, tidy, visible

LONGEST_PROSE = 5000
MOST_PARTS = 1000  # facts, questions or categories of one card
YES = {"true", "yes", "y", "1", "x", "vrai", "oui", "wahr", "ja"}
NO = {"false", "no", "n", "0", "", "faux", "non", "falsch", "nein", "none"}
_TOPICS = {plain_name(name): topic for topic in TOPICS for name in (topic, f"{topic}s", topic.rstrip("s"))}


class BadRow(Exception):
    """Says what is wrong with the row, in words that follow its title."""


def to_card(row: Row, reading: Reading) -> Card | None:
    fields = row.fields
    try:
        title = _word(fields.get("title"), "title")
        if not title:
            raise BadRow("has no word to guess")
        return Card(
            title,
            _banned(fields.get("banned")),
            hint=_word(fields.get("hint"), "hint") or None,
            article=_word(fields.get("article"), "article") or None,
            url=_url(fields.get("url")),
            licence=_prose(fields.get("licence") or "") or None,
            playability=_playability(fields.get("playability")),
            topics=_topics(row, reading),
            mature=_flag(fields.get("mature")),
            person=_flag(fields.get("person")),
            **_trivia(row, reading),
        )
    except BadRow as error:
        shown = fields.get("title") or fields.get("banned")
        shown = ", ".join(map(str, shown[:10])) if isinstance(shown, list) else shown
        reading.problem(row.place, f"{excerpt(shown) if shown else 'this row'} {error}")
        return None


def _word(value: object, what: str) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise BadRow(f"has a {what} that is not text")
    text = str(value)
    if text.startswith(NOT_TEXT):
        raise BadRow(f"has {text[1:]} as a {what}: format the cell as text and type it again")
    text = tidy(text)
    if len(text) > LONGEST_TEXT:
        raise BadRow(f"has a {what} of over {LONGEST_TEXT} characters")
    return text


def _words(value: object, what: str) -> tuple[str, ...]:
    listed = split_words(value) if isinstance(value, str) else value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(filter(None, (_word(one, what) for one in listed))))


def _banned(value: object) -> tuple[str, ...]:
    words = _words(value, "banned word")
    if len(words) > MOST_BANNED:
        raise BadRow(f"has over {MOST_BANNED} banned words")
    return words


def _topics(row: Row, reading: Reading) -> tuple[str, ...]:
    topics = {name: _TOPICS.get(plain_name(name)) for name in _words(row.fields.get("topics"), "topic")}
    for name, topic in topics.items():
        if topic is None:
            reading.unused(row.place, name, "topic")
    return tuple(dict.fromkeys(filter(None, topics.values())))


def _url(value: object) -> str | None:
    url = _prose(value or "").strip()
    if url and not re.match(r"https?://", url, re.IGNORECASE):
        raise BadRow(f"has the link {excerpt(url)}, which does not start with http")
    return url or None


def _flag(value: object) -> bool:
    word = fold(str(value).strip())
    if word not in YES and word not in NO:
        raise BadRow(f"has {excerpt(value)} where yes or no should be")
    return word in YES


def _playability(value: object) -> float:
    if value is None or value == "":
        return 1.0
    text = str(value).replace(",", ".").strip()
    try:
        number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= 1:
        raise BadRow(f"has the playability {excerpt(value)}, which is not a number from 0 to 1")
    return number


def _trivia(row: Row, reading: Reading) -> dict[str, Any]:
    """Facts, questions and category scores, which only our own export holds."""
    parts = {}
    for name, make in (("facts", _fact), ("questions", _question), ("categories", _category)):
        listed = row.fields.get(name) or []
        if not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
            reading.unused(row.place, name)
        elif len(listed) > MOST_PARTS:
            raise BadRow(f"has over {MOST_PARTS} {name}")
        else:
            try:
                parts[name] = tuple(map(make, listed))
            except (KeyError, TypeError, ValueError, OverflowError) as error:
                raise BadRow(f"has {name} that are not as `decks export` writes them") from error
    return parts


def _fact(record: dict[str, Any]) -> Fact:
    return Fact(
        _one_of(record["kind"], FactKind),
        _prose(record["text"]),
        _number(record["score"]),
        mature=_flag(record.get("mature")),
        category=_prose(record.get("category") or "") or None,
        retold=_flag(record.get("retold")),
        evidence=_prose(record.get("evidence") or "") or None,
    )


def _question(record: dict[str, Any]) -> Question:
    return Question(
        _prose(record["text"]),
        _prose(record["answer"]),
        _prose_list(record["distractors"]),
        _one_of(record.get("kind", "subject"), QuestionKind),
        _flag(record.get("mature")),
    )


def _category(record: dict[str, Any]) -> CategoryScore:
    scores = _number(record["surprise"]), _number(record["cohesiveness"])
    return CategoryScore(_prose(record["name"]), *scores, _prose_list(record.get("outsiders", [])))


def _prose(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_PROSE:
        raise BadRow(f"has {excerpt(value)} where text of up to {LONGEST_PROSE:,} characters should be")
    return visible(value)


def _prose_list(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise TypeError(value)
    return tuple(map(_prose, value))


def _number(value: Any) -> float:
    if not math.isfinite(number := float(value)):
        raise ValueError(value)
    return number


def _one_of(value: Any, kinds: object) -> Any:
    if (kind := plain_name(str(value))) not in get_args(kinds):
        raise ValueError(value)
    return kind
