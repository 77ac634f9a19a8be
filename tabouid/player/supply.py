"""A game's cards and facts: the rules choose them, the shelf has them, and the players' data remembers."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from miner.decks.types import Card, card_key
from miner.errors import MinerError
from tabouid import library
from tabouid.player.shelf import Shelf
from tabouid.player.store import PlayerStore
from tabouid.rules.dealer import Dealer, Pick, Pool
from tabouid.rules.events import Face, Outcome
from tabouid.rules.game import Game
from tabouid.rules.teller import choose_fact

FEW_FACTS = 50  # cards with a fact: decks with fewer borrow from the built-in deck of their language
WELL_KNOWN = 2000  # the easiest cards, whose facts come first


class Supply:
    """Slow to make, since it opens the decks: build it off the interface's thread."""

    def __init__(self, game: Game, shelf: Shelf, player: PlayerStore, rng: Random) -> None:
        self.shelf = shelf
        self.started_over = False
        self._game = game
        self._player = player
        self._reported = set(player.reported())
        decks = [name for name in game.setup.decks if library.existing(name)]
        if not decks:
            raise MinerError(f"The decks of this game are gone: {', '.join(game.setup.decks)}.")
        pool = Pool(shelf.entries(decks), game.setup.topics, player.mature, self._reported)
        dealt = (card_key(face.title) for turn in game.turns for face in turn.faces)
        self._dealer = Dealer(pool, player.seen(), dealt, rng)
        for card in game.facts:
            self._hold_back(card)
        self._fact_decks = decks + self._decks_to_borrow_from(pool)
        self._with_facts = self._cards_with_facts(rng)
        self.prepare()

    def _decks_to_borrow_from(self, pool: Pool) -> list[str]:
        if sum(entry.facts > 0 for entries in pool.decks.values() for entry in entries) >= FEW_FACTS:
            return []
        languages = {self.shelf.language(name) for name in pool.decks}
        with suppress(MinerError):  # a game can do without borrowed facts
            return list(self.shelf.entries(sorted(languages.intersection(library.names()) - set(pool.decks))))
        return []

    def _cards_with_facts(self, rng: Random) -> deque[Pick]:
        decks = self.shelf.entries(self._fact_decks)
        picks = [Pick(name, entry) for name, entries in decks.items() for entry in entries if entry.facts]
        rng.shuffle(picks)
        return deque(sorted(picks, key=lambda pick: pick.entry.rank > WELL_KNOWN))

    def _difficulties(self) -> list[int]:
        return [self._game.setup.difficulty_of(team) for team in self._game.setup.teams]

    def prepare(self) -> None:
        for difficulty in self._difficulties():
            self._dealer.prepare(difficulty)

    def next_face(self) -> Face | None:
        draw = self._dealer.draw(self._difficulties()[self._game.team])
        if draw is None:
            return None
        if draw.reshuffled:
            self.started_over = True
            self._player.forget_seen(draw.reshuffled)
        try:
            card = self.shelf.card(draw.pick.deck, draw.pick.entry.rank)
        except MinerError:  # the file was damaged after it was opened
            return None
        self._player.mark_seen(draw.pick.entry.key)
        return Face(card.title, card.hint, card.banned[: self._game.setup.rules.banned])

    def set_reported(self, face: Face, reported: bool) -> None:
        (self._player.report if reported else self._player.restore)(face.title)
        (self._reported.add if reported else self._reported.discard)(card_key(face.title))

    def next_fact(self) -> Card | None:
        turn = self._game.turn
        played = [
            face
            for face, outcome in zip(turn.faces, turn.outcomes, strict=False)
            if outcome is not Outcome.REPORTED
        ]
        try:
            card = choose_fact(
                (card for face in played for card in self.shelf.versions(self._fact_decks, face.title)),
                self._other_cards(),
                secret=self._dealer.coming_soon(self._difficulties()),
                mature=self._dealer.pool.mature,
                was_told=self._player.was_told,
            )
        except MinerError:
            return None
        if card:
            self._player.mark_told(card.facts[0].text)
            self._hold_back(card)
        return card

    def _other_cards(self) -> Iterator[Card]:
        """Once round the pile at most. A card that has been looked at goes to the bottom."""
        for _ in range(len(self._with_facts)):
            pick = self._with_facts[0]
            self._with_facts.rotate(-1)
            if pick.entry.key not in self._reported:
                yield self.shelf.card(pick.deck, pick.entry.rank)

    def _hold_back(self, card: Card) -> None:
        self._dealer.hold_back(card.title, card.facts[0].text)
