"""Sentence facts as the pipeline gets them, from the rankers that ship. The articles are invented."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.languages import language
from miner.text.article import Article, Section
from miner.text.background import load_background, shipped_path
from miner.text.toolkit import Toolkit
from miner.trivia.sentences import ranked_sentences, sentence_facts
from miner.trivia.sentences.ranker import load_ranker
from miner.trivia.sentences.ranking import Ranking

OTTER = "Otter", "The otter is a mammal that lives by rivers and eats fish."
SINGER = "Mira Voss", "Mira Voss (born 3 May 1980) is a Canadian singer and actress."
POET = "Edmund Hale", "Edmund Hale (1701 – 1770) was an English poet and printer."
FILM = "Blue Harbour (film)", "Blue Harbour is a 1998 comedy film directed by Ann Lisle."
LOUTRE = "Loutre", "La loutre est un mammifère qui vit au bord des rivières."
POETE = (
    "Jules Marnier",
    "Jules Marnier, né le 2 mai 1801 à Lyon et mort le 4 juin 1870, est un poète français.",
)
LIVES = {
    SINGER: "Voss toured often. She sang in clubs. Voss wrote songs. She kept notes. Voss moved west.",
    POET: "Hale printed maps. He sold books. Hale wrote odes. He kept bees. Hale moved west.",
    POETE: "Marnier voyage. Il écrit. Marnier publie. Il enseigne. Marnier rentre.",
}
FUN = "Otters can close their ears and nose, and one pet otter in ancient China learned to steal gold."
DULL = "Otter populations are generally associated with various environmental and economic factors."


def toolkit(code="en"):
    return Toolkit(language(code), load_background(shipped_path(language("fr" if code == "fr" else "en"))))


def article(subject, *sentences, heading="Life"):
    life = [(sentence + ".",) for sentence in LIVES.get(subject, "").rstrip(".").split(". ") if sentence]
    sections = Section("Background", (("Little else happened.",), *life)), Section(heading, (sentences,))
    return Article(subject[0], ((subject[1],),), sections)


def read_out(subject, *sentences, code="en"):
    """How the last sentence would be read out, by the rules alone and whatever its scores."""
    with patch("miner.trivia.sentences.ranking.USUAL_RISK", 1):
        ranked = Ranking(article(subject, *sentences), toolkit(code), indifferent(code)).facts()
    return next((fact.text for fact in ranked if fact.source == sentences[-1]), None)


def indifferent(code):
    ranker = load_ranker(language(code), None)
    return replace(ranker, term_weights=ranker.term_weights * 0, measure_weights=ranker.measure_weights * 0)


def texts(page, method="best", code="en"):
    return [fact.text for fact in sentence_facts([page], toolkit(code), method)[0]]


def test_the_fun_sentence_comes_first_and_the_dull_one_is_left_out():
    [facts] = sentence_facts([article(OTTER, DULL, FUN)], toolkit(), "best")
    assert facts[0].text == FUN
    assert 0 < facts[0].score < 1
    assert DULL not in [fact.text for fact in facts]


def test_an_article_with_nothing_good_gets_no_fact():
    assert texts(Article("Otter", (), (Section("Ecology", ((DULL,),)),))) == []


def test_a_sentence_that_likely_needs_its_context_is_passed_over():
    adrift = "Despite the refusal to comply, the otter was returned to the committee in 1921."
    assert read_out(OTTER, adrift) == adrift
    assert adrift not in [fact.text for fact in Ranking(article(OTTER, adrift), toolkit()).facts()]


def test_a_fact_is_not_told_twice():
    again = FUN.replace("one pet otter", "a tame otter")
    assert len({FUN, again} & set(texts(article(OTTER, FUN, again)))) == 1


def test_the_encoder_can_overturn_the_order():
    class Encoder:
        def encode(self, batch):
            weights = load_ranker(language("en"), None).meaning_weights
            return np.array([weights / np.linalg.norm(weights) * (-1 if FUN in batch else 1)])

    page, plain = article(OTTER, DULL, FUN), toolkit()
    assert ranked_sentences(page, plain, 3)[0][0] == FUN
    assert ranked_sentences(page, replace(plain, encoder=Encoder()), 3)[-1][0] == FUN


@pytest.mark.parametrize(
    ("subject", "sentences", "expected"),
    [
        (
            OTTER,
            ["However, otters also sleep while floating on their backs."],
            "Otters sleep while floating on their backs.",
        ),
        (
            OTTER,
            ["An adult otter can weigh 45 kg (99 lb) and eat a quarter of that in a day."],
            "An adult otter can weigh 45 kg and eat a quarter of that in a day.",
        ),
        (
            OTTER,
            ["Otters are playful.", "They can juggle pebbles for an hour at a time."],
            "Otters can juggle pebbles for an hour at a time.",
        ),
        (
            OTTER,
            ["It is believed that otters can smell fish under water."],
            "It is believed that otters can smell fish under water.",
        ),
        (
            OTTER,
            ["Despite their size, otters can drive off a crocodile."],
            "Despite their size, otters can drive off a crocodile.",
        ),
        (
            POET,
            ["In 1730, Hale printed a book the size of a thumbnail."],
            "In 1730, Edmund Hale printed a book the size of a thumbnail.",
        ),
        (
            POET,
            ["Hale lived alone.", "His hat was made of six hundred goose quills."],
            "Edmund Hale's hat was made of six hundred goose quills.",
        ),
        (
            FILM,
            ["A real lighthouse was moved two miles for the film."],
            "A real lighthouse was moved two miles for Blue Harbour.",
        ),
    ],
)
def test_a_sentence_is_mended_where_that_is_certain(subject, sentences, expected):
    assert read_out(subject, *sentences) == expected


@pytest.mark.parametrize(
    ("subject", "sentences"),
    [
        (OTTER, ["Beavers can hold their breath for fifteen minutes."]),
        (OTTER, ["Otters hunt crabs, which hide.", "They can live for thirty years under a stone."]),
        (OTTER, ["This makes the otter the furriest animal in the world."]),
        (OTTER, ["For example, an otter can bring bad luck to a fishing boat."]),
        (OTTER, ["He kept a tame otter in the bath for eleven years."]),
        (OTTER, ["The study shows that otters can count up to five."]),
        (OTTER, ["The otters were moved to a larger pool and never seen there."]),
        (OTTER, ["Dr Ann Lisle counted otters.", "In 1990, Lisle trained an otter to fetch her slippers."]),
        (OTTER, ["The largest otters weigh up to and are about long."]),
        (OTTER, ["Otters were first tamed in the Tang period.147 Some say it was earlier."]),
        (OTTER, ["An otter holding a stone on a beach in Alaska"]),
        (OTTER, ["There are currently about nine hundred otters in Wales."]),
        (OTTER, ["The word otter is akin to the Greek ὕδρα, a water snake."]),
        (OTTER, ["Otters can " + "swim and dive and " * 14 + "sleep."]),
        (POET, ["Hale lived with his father.", "He was a juggler at the court of three kings."]),
        (POET, ["The Hale family kept a tame bear in their cellar."]),
        (POET, ["In 1730, Hale was ruined by her gambling debts."]),
        (POET, ["In 1730, Hale bought it for the price of a goose."]),
        (FILM, ["A sequel came out in 2003.", "A real lighthouse was moved two miles for the film."]),
    ],
)
def test_a_sentence_that_needs_its_context_is_not_read_out(subject, sentences):
    assert read_out(subject, *sentences) is None


@pytest.mark.parametrize(
    ("subject", "sentences", "expected"),
    [
        (
            LOUTRE,
            ["Cependant, les loutres dorment en se tenant la patte."],
            "Les loutres dorment en se tenant la patte.",
        ),
        (
            LOUTRE,
            ["La loutre est joueuse.", "Elle peut jongler avec des cailloux pendant une heure."],
            "La loutre peut jongler avec des cailloux pendant une heure.",
        ),
        (LOUTRE, ["La loutre est joueuse.", "Il faut une heure pour sécher une fourrure aussi dense."], None),
        (LOUTRE, ["Cette fourrure fait de la loutre le plus velu des animaux."], None),
        (LOUTRE, ["La loutre géante peut atteindre de long et peser 30 kg."], None),
        (
            POETE,
            ["En 1830, Marnier imprime un livre grand comme un ongle."],
            "En 1830, Jules Marnier imprime un livre grand comme un ongle.",
        ),
        (POETE, ["En 1830, Marnier lui offre un livre grand comme un ongle."], None),
    ],
)
def test_french_has_its_own_rules(subject, sentences, expected):
    assert read_out(subject, *sentences, code="fr") == expected


def test_a_plot_is_not_fact():
    assert FUN not in texts(article(OTTER, FUN, heading="Plot"))


@pytest.mark.parametrize("method", ["best", "paper"])
class TestSafety:
    def only(self, subject, sentence, method, **changes):
        page = Article(subject[0], ((subject[1],),), (Section("Life", ((sentence,),)),), **changes)
        return [fact for fact in sentence_facts([page], toolkit(), method)[0] if fact.text == sentence]

    def test_a_private_claim_is_told_only_of_the_dead(self, method):
        claim = "{} was once arrested for keeping a pet crocodile in a hotel bath."
        assert self.only(POET, claim.format("Edmund Hale"), method)
        assert not self.only(SINGER, claim.format("Mira Voss"), method)

    def test_nor_of_a_living_person_in_another_article(self, method):
        claim = "In {}, Tom Brandt was arrested for keeping a pet otter in a hotel bath."
        assert self.only(OTTER, claim.format(1850), method)
        assert not self.only(OTTER, claim.format(2004), method)

    def test_gore_is_marked_mature(self, method):
        [fact] = self.only(
            OTTER, "In ancient China, a pet otter was once beheaded for eating a goldfish.", method
        )
        assert fact.mature

    def test_a_sentence_that_lost_a_template_is_left_out(self, method):
        assert self.only(OTTER, FUN, method)
        assert not self.only(OTTER, FUN, method, incomplete=frozenset([FUN]))


def test_a_language_with_no_data_gets_facts_marked_mature():
    sentence = 'Una nutria puede comer 11 kilos de "erizos" en un solo día y dormir en el mar.'
    page = Article("Nutria", (("La nutria es un animal.",),), (Section("Vida", ((sentence,),)),))
    [facts] = sentence_facts([page], toolkit("es"), "best")
    assert sentence in [fact.text for fact in facts]
    assert all(fact.mature for fact in facts)


pieces = st.sampled_from(
    ["Otter", "otters ", "He ", "It ", "(", ")", '"', ", ", ". ", "1999 ", "the film ", "é", " "]
)
prose = st.lists(pieces | st.text(max_size=8), max_size=25).map("".join)


@given(st.text(min_size=1).filter(str.strip), st.lists(prose, max_size=4), st.sampled_from(["best", "paper"]))
def test_any_text_gives_at_most_three_facts_best_first(title, sentences, method):
    for name in (title, "Otter"):
        page = Article(name, (tuple(sentences[:1]),), (Section("Life", (tuple(sentences[1:]),)),))
        scores = [fact.score for fact in sentence_facts([page], toolkit(), method)[0]]
        assert len(scores) <= 3
        assert scores == sorted(scores, reverse=True)
