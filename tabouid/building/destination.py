"""Where a built deck goes: its name, and what it may and may not replace."""

from dataclasses import replace
from itertools import count

from miner.decks.store import DeckInfo
from miner.decks.types import Deck, card_key
from miner.errors import MinerError
from miner.languages import language
from miner.pipeline.options import BuildResult
from tabouid import library
from tabouid.building.merging import with_facts
from tabouid.building.request import BuildRequest, Outcome
from tabouid.printable import printable

LONGEST_DERIVED_NAME = 40
# The share of the expected cards below which a deck is taken for a casualty of the service.
SMALLEST_SHARE_AFTER_FAULTS = 0.75
SMALLEST_SHARE_OF_A_REFRESH = 0.5  # a failing wiki does not always say so


def name_of_refresh(code: str, wiki_name: str) -> str:
    """A deck of the host's own cards may have a language's name, and nothing could bring it back."""
    old = library.summary(code) if library.existing(code) else None
    if old and old.own and old.info and wiki_name not in old.info.source:
        raise MinerError(
            f"The deck {code!r} comes from {old.info.source!r}, not from {wiki_name}: "
            f"give --name {code} to replace it, or another name to keep it."
        )
    return code


def name_after(source_name: str, source: str, spoken: str) -> str:
    """A name that hides no built-in deck, and replaces only an earlier build from the same source."""
    base = printable(source_name)[:LONGEST_DERIVED_NAME].strip(". ") or "deck"
    names = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(name for name in names if _is_free_for(name, source, spoken))


def _is_free_for(name: str, source: str, spoken: str) -> bool:
    if not library.existing(name):
        return True
    old = library.summary(name)
    return (
        not old.builtin and old.info is not None and (old.info.source, old.info.language) == (source, spoken)
    )


def left_out(result: BuildResult) -> str:
    reasons = [f"{reason} ({pages:,})" for reason, pages in result.skipped.items() if pages]
    return f" Left out: {'; '.join(reasons)}." if reasons else ""


def check_worth_saving(name: str, result: BuildResult, request: BuildRequest, service_failed: bool) -> None:
    deck, old = result.deck, _old_info(name)
    kept = f" The deck {name!r} is as it was." if old else ""
    if not deck.cards:
        raise MinerError(f"No page made a card, so no deck was saved.{left_out(result)}{kept}")
    share = (
        SMALLEST_SHARE_AFTER_FAULTS if service_failed else SMALLEST_SHARE_OF_A_REFRESH * request.is_refresh
    )
    if old and len(deck.cards) < share * min(old.cards, request.cards):
        raise MinerError(
            f"The wiki sent enough for only {len(deck.cards):,} cards, where there were {old.cards:,}."
            f"{kept} Try again later, or keep the smaller deck under another --name."
        )


def _old_info(name: str) -> DeckInfo | None:
    return library.summary(name).info if library.existing(name) else None


def with_retold_facts(name: str, deck: Deck) -> Deck:
    """A deck that hides a built-in one keeps what no build can mine: the retold facts and their questions."""
    builtin = library.existing(name)
    if builtin is None or builtin not in library.builtin_names():
        return deck
    with library.open_builtin(builtin) as store:
        if store.info.language != deck.language:
            return deck
        old_cards = {card_key(card.article): card for card in store.cards() if card.article}
    cards = []
    for card in deck.cards:
        old = old_cards.get(card_key(card.article or ""))
        if old and (retold := [fact for fact in old.facts if fact.retold]):
            card = with_facts(card, retold, language(deck.language))
            card = replace(card, questions=card.questions or old.questions)
        cards.append(card)
    return replace(deck, cards=tuple(cards))


def save(name: str, deck: Deck, details: list[str]) -> Outcome:
    library.save(name, deck)
    facts = [fact for card in deck.cards for fact in card.facts]
    return Outcome(
        name=library.resolve(name),
        cards=len(deck.cards),
        category_facts=sum(fact.kind == "category" and not fact.retold for fact in facts),
        sentence_facts=sum(fact.kind == "sentence" and not fact.retold for fact in facts),
        retold_facts=sum(fact.retold for fact in facts),
        questions=sum(len(card.questions) for card in deck.cards),
        mature_cards=sum(card.mature for card in deck.cards),
        details=tuple(details),
    )
