import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.cards.titles import can_be_card, card_title
from miner.languages import language
from miner.sources.pages import PageHead, Signals


@pytest.mark.parametrize(
    ("code", "title", "shown", "hint"),
    [
        ("en", "Mercury (planet)", "Mercury", "planet"),
        ("en", "Austin, Texas", "Austin", "Texas"),
        ("en", "Ossining (village), New York", "Ossining", "village"),
        ("en", "Henry VIII of England", "Henry VIII", "of England"),
        ("en", "Horatio Nelson, 1st Viscount Nelson", "Horatio Nelson", "1st Viscount Nelson"),
        ("en", "Arsenal F.C.", "Arsenal", "F.C."),
        ("en", "IPhone", "iPhone", None),
        ("en", "IJssel", "IJssel", None),
        ("en", "I, Robot", "I, Robot", None),
        ("en", "Monsters, Inc.", "Monsters, Inc.", None),
        ("en", "Joan of Arc", "Joan of Arc", None),
        ("en", "401(k)", "401(k)", None),
        ("fr", "Henri IV (roi de France)", "Henri IV", "roi de France"),
        ("fr", "Charles de Gaulle", "Charles de Gaulle", None),
        ("de", "Merkur (Planet)", "Merkur", "Planet"),
    ],
)
def test_titles_are_what_people_say(code, title, shown, hint):
    assert card_title(title, language(code)) == (shown, hint)


@given(st.text(min_size=1))
def test_a_title_never_comes_out_empty(title):
    assert card_title(title, language("en"))[0]


@pytest.mark.parametrize(
    ("code", "kept", "refused"),
    [
        (
            "en",
            [
                "Saturday",
                "May",
                "May Day",
                "1984 (novel)",
                "50 Cent",
                "Schindler's List",
                "Index finger",
                "Name",
            ],
            [
                "List of islands",
                "1984",
                "1990s",
                "44 BC",
                "May 4",
                "19th century",
                "2008 in music",
                "Go (disambiguation)",
            ],
        ),
        (
            "fr",
            ["Mars", "Liszt", "1984 (roman)"],
            ["Liste des îles", "1er mai", "Années 1980", "XIXe siècle", "Go (homonymie)"],
        ),
        ("de", ["Hund", "1. FC Köln"], ["Liste der Inseln", "1984", "4. Mai", "Go (Begriffsklärung)"]),
    ],
)
def test_lists_dates_and_disambiguations_make_no_card(code, kept, refused):
    assert [title for title in kept + refused if can_be_card(PageHead(title, 0), language(code))] == kept


def test_a_disambiguation_is_known_by_its_template_or_description():
    described = Signals(description="Topics referred to by the same term")
    assert not can_be_card(PageHead("Mercury", 0, disambiguation=True), language("en"))
    assert not can_be_card(PageHead("Mercury", 0, signals=described), language("en"))
