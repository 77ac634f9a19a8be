from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from miner.cards.banned import banned_words
from miner.languages import language
from miner.safety import is_mature_text
from miner.text.article import Article, Link
from miner.text.background import Background, load_background, shipped_path
from miner.text.toolkit import Toolkit
from miner.text.words import content_words, words


def toolkit(code):
    spoken = language(code)
    if shipped_path(spoken).exists():
        return Toolkit(spoken, load_background(shipped_path(spoken)))
    return Toolkit(spoken, Background((), np.zeros((0, 4), np.float32), {}, 0))


def page(title, text, **more):
    return Article(title, (tuple(line.strip() for line in text.strip().splitlines()),), **more)


def card(article, code="en"):
    return banned_words([article], toolkit(code), "best")[0]


PENGUIN = page("Penguin", "A penguin is a bird that swims well and has no way to fly.")
BATMAN = page(
    "Batman",
    """Batman is a superhero of comic books, who guards Gotham City at night.
    Under the mask he is Bruce Wayne, a rich orphan.
    By day Wayne runs a company, and by night Wayne fights crime with Robin.
    His worst enemy is the Joker, and Bruce Wayne has jailed the Joker many times.
    The hero first appeared in March 1939, and again in March 1940 (ISBN 12345, retrieved March 2020).
    Heroes, a hero and more heroes fill the comics of Gotham City.""",
)
FROMAGE = page(
    "Fromage",
    """Le fromage est un aliment que l'on obtient en faisant cailler du lait.
    L'affinage se fait à la cave, et l'éleveur garde des vaches ou des chèvres.
    On en mange beaucoup aux États-Unis, et les États-Unis en achètent à l'étranger.""",
)


def test_a_single_sentence_gets_a_full_card_with_words_from_beyond_it():
    banned = card(PENGUIN)
    assert len(banned) == 10
    assert "bird" in banned[:3]
    assert {"ice", "Antarctica", "Antarctic", "animal", "cold"} & set(banned)


def test_names_are_whole_and_keep_their_capitals():
    banned = card(BATMAN)
    assert {"Bruce Wayne", "Gotham City", "Joker", "superhero"} <= set(banned)
    assert not {"Bruce", "Wayne", "city", "wayne"} & set(banned)


def test_citations_leave_no_scraps():
    assert not {"march", "isbn", "retrieved"} & {entry.lower() for entry in card(BATMAN)}


def test_a_month_that_is_a_clue_is_banned():
    text = "Christmas is a holiday in December.\nEach December, families give presents under a tree."
    assert "December" in card(page("Christmas", text))


def test_near_duplicates_and_forms_of_the_title_take_no_place():
    text = """The albatross is a bird of Antarctica and the Antarctic seas.
    Around Antarctica, albatrosses ride Antarctic winds, and Antarctic storms keep them near Antarctica."""
    banned = " ".join(card(page("Albatross", text))).lower()
    assert banned.count("antarctic") == 1
    assert "albatross" not in banned


def test_another_sense_of_the_title_stays_off_the_card():
    text = """An apple is the round, sweet fruit of a tree that grows in orchards.
    People eat apples raw, bake them in pies and press them for juice and cider.
    The skin is red, green or yellow, and the core holds seeds."""
    banned = {entry.lower() for entry in card(page("Apple", text))}
    assert "fruit" in banned
    assert not banned & {"iphone", "ipod", "ipad", "computer", "mac", "macintosh"}


def test_a_surname_is_not_read_as_a_word():
    text = "Tom King (born 3 May 1950) is an American blues guitarist and singer.\nHe has made many albums."
    assert not {"queen", "royal", "crown", "throne", "blue"} & set(card(page("Tom King", text)))


def test_mature_words_are_only_for_mature_cards():
    filler = "\nGuests book a room with a bed, and pay at the desk for the night." * 60
    clean = card(page("Hotel", f"A hotel lodges travellers.\nA brothel is not a hotel.{filler}"))
    assert not any(is_mature_text(entry, language("en")) for entry in clean)
    mature = card(page("Prostitution", "Prostitution is sex for money, often in a brothel."))
    assert any(is_mature_text(entry, language("en")) for entry in mature)


def test_a_card_hints_at_nothing_private_about_the_living():
    life = "\nThe singer was arrested, went to prison, and left prison to sing of prison." * 3
    assert "prison" not in card(page("Ada Example", f"Ada Example (born 2 May 1980) is a singer.{life}"))
    assert "prison" in card(page("Ada Example", f"Ada Example (1820–1890) was a singer.{life}"))


def test_french_keeps_its_accents_and_drops_its_elisions():
    banned = card(FROMAGE, "fr")
    assert "lait" in banned[:3]
    assert {"chèvre", "chèvres"} & set(banned)
    assert not any(entry.lower().startswith(("l'", "d'")) or entry in ("États", "Unis") for entry in banned)


def test_a_language_with_no_tables_gets_its_words_from_the_page():
    text = """La jirafa es un animal de África con el cuello muy largo.
    Con ese cuello, el animal come hojas de los árboles altos de la sabana."""
    banned = card(page("Jirafa", text), "es")
    assert {"animal", "cuello", "África"} <= set(banned[:6])
    assert "jirafa" not in banned


def test_a_card_does_not_depend_on_the_rest_of_the_build():
    assert banned_words([BATMAN, PENGUIN], toolkit("en"), "best") == [card(BATMAN), card(PENGUIN)]
    article = page("Jirafa", "La jirafa es un animal de cuello largo que come hojas en la sabana.")
    learned = Background(["jirafa", "hojas"], np.ones((2, 1), np.float32), {"animal": 9, "hoj": 1}, 9)
    assert banned_words([article], replace(toolkit("es"), background=learned), "best") == [
        card(article, "es")
    ]


@pytest.mark.parametrize("code", ["en", "fr", "xx"])
@pytest.mark.parametrize("title", ["The The", "1984", "(", "Qzxv"])
def test_an_empty_page_does_not_break_the_miner(code, title):
    assert len(card(Article(title, ()), code)) <= 10


POOL = """law lawyer Law laws Italy Italian sing singer songs New York Bruce Wayne of the and O'Brien
hip-hop isbn
Москва piano pianos Piano , . ( ) 1999 May [[ }} ɡɪˈtɑːr guitar United States king King's é""".split()  # noqa: SIM905


@settings(max_examples=40)
@given(st.lists(st.sampled_from(POOL), max_size=80), st.sampled_from(["Piano", "New York (state)", "Italy"]))
def test_no_card_repeats_a_stem_or_bans_its_title_or_shows_markup(tokens, title):
    english = language("en")
    banned = card(page(title, "It is " + " ".join(tokens), links=(Link("Bruce Wayne", "Bruce Wayne", True),)))
    stems = [english.stem(word) for entry in banned for word in set(content_words(entry, english))]
    assert len(stems) == len(set(stems))
    assert not set(stems) & set(map(english.stem, words(title.partition(" (")[0])))
    assert not set("".join(banned)) & set("[]{}(),0123456789ˈМ")
