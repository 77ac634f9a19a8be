import re
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from miner.cards.banned.paper import frequent_words
from miner.languages import language
from miner.text.article import Article, Link

EN = language("en")
NAMES = ["Serge Gainsbourg", "Madonna", "Jane Birkin"]
PLAIN = [
    "song",
    "songs",
    "law",
    "lawyer",
    "Europe",
    "European",
    "the",
    "of",
    "piano",
    "Serge",
    "Birkin",
    "tour",
]


def page(text, links=(), title="Chanson"):
    return Article(title, ((text,),), links=tuple(Link(name, name, True) for name in links))


def as_printed(text, linked, wanted):
    """Section 3 of the paper, step by step."""
    tokens = [token for token in re.findall(r"\w+", text) if token.lower() not in EN.stop_words]
    counts = Counter(map(EN.stem, tokens))
    spelling = {s: Counter(t for t in tokens if EN.stem(t) == s).most_common(1)[0][0] for s in counts}
    scores = {spelling[stem]: count for stem, count in counts.items()}
    for name in sorted((name for name in linked if name in text), key=text.index):
        scores[name] = 1.5 * text.count(name)
    chosen = []
    for entry in sorted(scores, key=scores.get, reverse=True):
        if len(chosen) == wanted:
            break
        chosen.append(entry)
        for name in linked:
            parts = name.split()
            if len(parts) > 1 and name in scores and (name in chosen or set(parts) <= set(chosen)):
                chosen = [other for other in chosen if other not in [*parts, name]] + [name]
    return set(chosen)


@given(
    st.lists(st.sampled_from(NAMES + PLAIN), max_size=60), st.sets(st.sampled_from(NAMES)), st.integers(1, 6)
)
def test_it_agrees_with_a_slow_transcription(tokens, linked, wanted):
    text = ", ".join(tokens)
    assert set(frequent_words(page(text, sorted(linked)), EN, wanted)) == as_printed(text, linked, wanted)


def test_related_words_count_together_under_their_commonest_spelling():
    text = "A piano, a piano. The law, the law and a lawyer. Poland, a Pole, Polish and Polish."
    assert frequent_words(page(text), EN, 10) == ("Polish", "law", "piano")


def test_a_linked_name_outranks_a_slightly_commoner_word():
    text = "song song song song Madonna Madonna Madonna"
    assert frequent_words(page(text), EN, 1) == ("song",)
    assert frequent_words(page(text, ["Madonna (entertainer)"]), EN, 1) == ("Madonna",)


def test_the_halves_of_a_name_merge_and_the_title_is_left_out():
    text = "Serge Gainsbourg. Serge, Serge, Gainsbourg, Gainsbourg. Chansons, a chanson, piano."
    assert frequent_words(page(text, ["Serge Gainsbourg"]), EN, 2) == ("Serge Gainsbourg", "piano")


def test_a_link_counts_for_its_title_in_lower_case_too():
    assert frequent_words(page("a flag on a pole", ["Pole"]), EN, 2) == ("pole", "flag")
