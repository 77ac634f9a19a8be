"""Cards as the JSON objects of `decks export`."""

import json
from typing import Any

from miner.decks.types import Card, CategoryScore, Fact, Question

Record = dict[str, Any]


def to_record(card: Card) -> Record:
    record = {
        "title": card.title,
        "hint": card.hint,
        "article": card.article,
        "url": card.url,
        "licence": card.licence,
        "banned": card.banned,
        "playability": round(card.playability, 4),
        "topics": card.topics,
        "mature": card.mature,
        "facts": [fact_record(fact) for fact in card.facts],
        "questions": [_question_record(question) for question in card.questions],
    }
    categories = [_category_record(category) for category in card.categories]
    return record | _present(categories=categories, person=card.person)


def fact_record(fact: Fact) -> Record:
    record = {"kind": fact.kind, "text": fact.text, "score": round(fact.score, 3), "mature": fact.mature}
    return record | _present(category=fact.category, retold=fact.retold, evidence=fact.evidence)


def _question_record(question: Question) -> Record:
    record = {"text": question.text, "answer": question.answer, "distractors": question.distractors}
    return record | _present(kind=question.kind, mature=question.mature)


def _category_record(category: CategoryScore) -> Record:
    scores = {"surprise": round(category.surprise, 3), "cohesiveness": round(category.cohesiveness, 3)}
    return {"name": category.name, **scores} | _present(outsiders=category.outsiders)


def _present(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value}


def from_record(record: Record) -> Card:
    """The inverse of `to_record`. It trusts its input: a host's own files go through the importer."""
    parts = {
        "facts": tuple(Fact(**fact) for fact in record.get("facts", ())),
        "questions": tuple(Question(**frozen(question)) for question in record.get("questions", ())),
        "categories": tuple(CategoryScore(**frozen(score)) for score in record.get("categories", ())),
    }
    return Card(**frozen(record | parts))


def frozen(record: Record) -> Record:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in record.items()}


def to_line(card: Card) -> str:
    return json.dumps(to_record(card), ensure_ascii=False)


def from_line(line: str) -> Card:
    return from_record(json.loads(line))
