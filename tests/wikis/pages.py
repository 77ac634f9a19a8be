"""Made-up articles that are long enough to mine."""

from itertools import product

PETS = ["Cat", "Dog", "Horse", "Rabbit", "Hamster", "Goldfish", "Parrot", "Turtle"]
# With a dozen categories each, one batch of these overflows the 500 that a reply may hold.
BREEDS = [f"{colour} {animal}" for colour, animal in product(
    ["Black", "White", "Brown", "Grey", "Golden", "Spotted"],
    ["bear", "wolf", "fox", "owl", "duck", "goat", "sheep", "frog", "snake", "mouse"],
)]  # fmt: skip


def article(title, *categories):
    name = title.lower()
    return f"""The '''{name}''' is a small [[animal]] that lives on a [[farm]] or in a [[forest]].
It has soft fur, a long tail and sharp teeth. Families keep the {name} as a pet, and feed it grass.

== Behaviour ==
The {name} sleeps in a warm nest during the winter. The {name} hunts at night and hides from the farmer.

== History ==
In 1963, a {name} became the first animal to be launched into space, and it came back alive.
The oldest known {name} lived for 38 years and inherited a fortune of 13 million dollars from its owner.
""" + "".join(f"[[Category:{name}]]\n" for name in categories)


def pet_wiki():
    """Wikitext by title, with one of each trap."""
    pages = {title: article(title, "Pets") + "{{Kept}}" for title in PETS}
    pages |= {title: article(title, "Wildlife", *(f"Habitat {n}" for n in range(11))) for title in BREEDS}
    pages |= {
        title: article(title, category) for title, category in [("Pony", "Small pets"), ("Ant", "Tiny pets")]
    }
    return pages | {
        "Paris, Texas": article("Paris, Texas"),
        "Café": article("Café"),
        "Guinea Pig": article("Guinea Pig"),
        "Stub": article("Stub", "Upkeep"),
        "Mercury": "'''Mercury''' may mean a planet or a metal.\n{{disambiguation}}",
        "Kitty": "#REDIRECT [[Cat]]",
        "Pussycat": "#REDIRECT [[Kitty]]",
        "Foal": "#REDIRECT [[Horse#History]]",
        "Espresso bar": "#REDIRECT [[Café]]\n[[Category:Tiny pets]]",
        "Ping": "#REDIRECT [[Pong]]",
        "Pong": "#REDIRECT [[Ping]]",
        "Unicorn": "#REDIRECT [[Nowhere]]",
        "Template:Kept": "<includeonly>[[Category:Kept animals]][[Category:Upkeep]]</includeonly>",
        "Category:Pets": "[[Category:Tiny pets]]",
        "Category:Small pets": "[[Category:Pets]]",
        "Category:Tiny pets": "[[Category:Small pets]]",
        "Category:Upkeep": "__HIDDENCAT__ [[Category:Pets]]",
        "Category:Companions": "#REDIRECT [[:Category:Pets]]",
    }
