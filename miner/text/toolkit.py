"""What every stage of mining needs to read a language."""

from dataclasses import dataclass

from miner.languages import Language
from miner.text.background import Background
from miner.text.encoder import Encoder


@dataclass(frozen=True, slots=True)
class Toolkit:
    language: Language
    background: Background
    encoder: Encoder | None = None
