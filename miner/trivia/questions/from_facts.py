"""A fact with its subject hidden."""

import re
from collections.abc import Sequence

from miner.decks.types import BLANK, Fact, Question
from miner.text.toolkit import Toolkit
from miner.text.words import content_words, stems
from miner.trivia.categories.claims import Cue, cues_of
from miner.trivia.categories.evidence import mentions
from miner.trivia.questions.entries import SHORTEST_TEXT, Entry
from miner.trivia.questions.from_categories import DISTRACTORS
from miner.trivia.questions.give_away import gives_away
from miner.trivia.questions.peers import distinct

TELLING_WORDS = 5
FEWEST_TELLING_WORDS = 3
MOST_SHARED = 0.4  # of the telling words, that a wrong option's article may have
STRONGEST_CLUES = 5  # of the card's banned words
NAME_OR_NUMBER = re.compile(r"\d|(?<=[\w,] )[A-ZÉ]")


def hidden_subject(entry: Entry, fact: Fact, peers: Sequence[Entry], toolkit: Toolkit) -> Question | None:
    language = toolkit.language
    table = language.table("categories")["questions"]
    if not entry.is_creature and not entry.is_proper:
        return None  # of other common nouns, the sentence mostly fits just one: "dry ____", "____ panes"
    if not entry.is_creature and not entry.subject.person and re.search(table["personal"], fact.text):
        return None  # a character's "he" would single him out from titles of works
    articles = table["neutral_articles"] if entry.is_creature else {}
    text = _blanked(fact.text, entry.card.title, table, articles)
    if not text or gives_away(text.replace(BLANK, ""), entry.card.title, language):
        return None
    rest = text.replace(BLANK, "x")
    telling = _telling_words(rest, toolkit)
    # With no name, number or record in it, what is true of a goat may well be true of a sheep.
    particular = NAME_OR_NUMBER.search(rest) or re.search(table["unique"], rest)
    if len(telling) < FEWEST_TELLING_WORDS or not particular:
        return None
    candidates = (
        peer
        for peer in peers
        if peer.is_creature == entry.is_creature
        and _is_silent(peer, telling)
        and not gives_away(rest, peer.card.title, language)
        and not (_bans(entry, peer) or _bans(peer, entry))
    )
    wrong = distinct(entry, candidates, DISTRACTORS)
    if len(wrong) < DISTRACTORS or _is_too_plain(rest, entry, wrong):
        return None
    titles = tuple(peer.card.title for peer in wrong)
    return Question(
        table["subject"].format(fact=text),
        entry.card.title,
        titles,
        "subject",
        fact.mature or entry.card.mature,
    )


def _blanked(text: str, title: str, table: dict[str, str], articles: dict[str, str]) -> str | None:
    """An article that would point at an option, as "an" or "la" does, is hidden with the name."""
    name = re.escape(title)
    pattern = rf"(?<![\w-])(?i:(?P<article>{table['article']})?{name}(?P<plural>{table['plural']})?)(?![\w-])"

    def blank(found: re.Match[str]) -> str:
        article = articles.get((found["article"] or "").lower(), "")
        return (article if found.start() else article.capitalize()) + BLANK + ("s" if found["plural"] else "")

    blanked, count = re.subn(pattern, blank, text)
    in_longer_name = re.search(
        rf"(?<=\w )[A-Z]\w* {BLANK}|{BLANK}s? [A-Z]|{table['agreeing']}{BLANK}", blanked
    )
    return blanked if count == 1 and not in_longer_name else None


def _telling_words(text: str, toolkit: Toolkit) -> list[Cue]:
    """Its rarest words, rarest first."""
    language, idf = toolkit.language, toolkit.background.idf
    found = dict.fromkeys(content_words(text, language))
    rarest = sorted(found, key=lambda word: -idf.get(language.stem(word), float("inf")))
    return [cues_of(word, language)[0] for word in rarest[:TELLING_WORDS]]


def _is_silent(peer: Entry, telling: Sequence[Cue]) -> bool:
    shared = [mentions(peer.text, cue) for cue in telling]
    return len(peer.text) >= SHORTEST_TEXT and not shared[0] and sum(shared) <= MOST_SHARED * len(shared)


def _bans(one: Entry, other: Entry) -> bool:
    """A card bans its kind, its kin and its partners, of which its facts are often true as well."""
    return stems(other.card.title, one.language) <= stems(" ".join(one.card.banned), one.language)


def _gist(entry: Entry) -> str:
    return " ".join([*entry.card.banned, entry.article.summary_text]).lower()


def _is_too_plain(text: str, entry: Entry, wrong: Sequence[Entry]) -> bool:
    """Whether it has a word that anyone links with the answer alone, as a trunk is with an elephant."""
    said = stems(text, entry.language)
    return any(
        stems(clue, entry.language) & said and not any(clue.lower() in _gist(peer) for peer in wrong)
        for clue in entry.card.banned[:STRONGEST_CLUES]
    )
