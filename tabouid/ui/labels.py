"""The names of things that several screens show."""

from math import ceil

from tabouid.player.status import Status
from tabouid.ui.i18n import _, later

TOPIC_LABELS = {
    "animals": later("Animals"),
    "nature": later("Nature"),
    "food": later("Food and drink"),
    "everyday": later("Everyday life"),
    "film-tv": later("Film and TV"),
    "music": later("Music"),
    "arts": later("Arts and books"),
    "sport": later("Sport and games"),
    "places": later("Places"),
    "history": later("History"),
    "society": later("Society"),
    "science": later("Science"),
    "technology": later("Technology"),
}

TEAM_NAMES = (
    later("Owls"),
    later("Foxes"),
    later("Otters"),
    later("Pandas"),
    later("Wolves"),
    later("Lynxes"),
    later("Bees"),
    later("Penguins"),
)


def topic_label(topic: str) -> str:
    return _(TOPIC_LABELS[topic]) if topic in TOPIC_LABELS else topic


def score_line(status: Status) -> str:
    return " · ".join(f"{name} {score}" for name, score in zip(status.teams, status.scores, strict=True))


def resume_line(status: Status) -> str:
    left = [_("{n} s left", n=ceil(status.left))] if status.phase == "turn" else []
    return " · ".join([*left, score_line(status)])
