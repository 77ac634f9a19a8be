"""What a build is asked for, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from miner.decks.types import Deck, Method


@dataclass(frozen=True, slots=True)
class BuildOptions:
    cards: int = 10_000
    method: Method = "best"
    vectors: Path | None = None
    jobs: int | None = None  # all cores by default
    use_encoder: bool = True
    # The user named the pages (a category, a list of titles), so hard ones become cards too.
    hand_picked: bool = False
    extra_labels: Mapping[str, int] = field(default_factory=dict)  # the user's own, from `tabouid rate`


@dataclass(frozen=True, slots=True)
class BuildResult:
    deck: Deck
    surveyed: int
    skipped: Mapping[str, int]  # pages that were left out, by the reason in a few words
