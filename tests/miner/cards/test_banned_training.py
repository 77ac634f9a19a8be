import numpy as np

from miner.cards.banned.features import Evidence
from miner.cards.banned.lexicon import DIMENSIONS
from miner.languages import language
from miner.text.article import Article
from miner.training.banned import usage
from miner.training.banned.examples import Example, View
from miner.training.banned.fitting import fit

EN = language("en")
VOCABULARY = ["honey", "bee", "road", "car", "hive", "Angeles"]


def corpus():
    pages = [("Bee", "A bee makes honey."), ("Hive", "A hive holds honey.")]
    pages += [(f"Farm {n}", "There a bee makes honey near Los Angeles.") for n in "abcdefgh"]
    pages += [(f"Trip {n}", "There a car takes the road.") for n in range(80)]
    return usage.read_corpus((Article(title, ((text,),)) for title, text in pages), EN)


def test_relations_hold_the_company_that_a_word_keeps_on_other_pages():
    keys, relations = usage.relations(corpus(), [EN.snowball(word.lower()) for word in VOCABULARY], EN)

    def related(relation, key):
        starts, columns, _ = relations[relation]
        return {
            VOCABULARY[column] for column in columns[starts[keys.index(key)] : starts[keys.index(key) + 1]]
        }

    assert "bee" in related("near", "honey")
    assert "car" not in related("near", "honey")
    assert related("names_it", "honey") == {"bee", "hive"}


def test_half_a_name_is_known_by_its_whole():
    text = corpus()
    assert usage.usual_spellings(text, ["angeles", "unicorn", "road"]) == ["Angeles", "road"]
    assert usage.full_name(text, "Angeles") == "Los Angeles"


def test_the_ranker_learns_which_feature_marks_a_banned_word():
    random = np.random.default_rng(0)

    def view():
        features = random.normal(50, 10, (30, 3)).astype(np.float32)
        evidence = Evidence(
            features, np.zeros((30, DIMENSIONS), np.float32), np.zeros(2 * DIMENSIONS, np.float32)
        )
        return View(evidence, (features[:, 1] == features[:, 1].max()).astype(np.float32))

    ranker = fit([Example(str(n), 1, [view()]) for n in range(200)])
    unseen = [view() for _ in range(50)]
    assert sum(one.banned[ranker.scores(one.evidence).argmax()] for one in unseen) >= 40
