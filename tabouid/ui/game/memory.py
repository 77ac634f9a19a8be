"""The set-up that the table used last time."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from tabouid import library
from tabouid.player.shelf import default_decks
from tabouid.player.store import PlayerStore
from tabouid.rules.setup import Setup, Team, told_apart
from tabouid.ui import i18n
from tabouid.ui.i18n import _, later
from tabouid.ui.labels import TEAM_NAMES

EVERYONE = later("Everyone")


def default_name(team: int, count: int) -> str:
    return _(EVERYONE if count == 1 else TEAM_NAMES[team])


def resized(teams: Sequence[Team], count: int) -> tuple[Team, ...]:
    """Nobody is lost when a team goes, and a team that is split in two shares its players."""
    if count == 1:
        return (Team(_(EVERYONE), tuple(player for team in teams for player in team.players)),)
    kept, spare = (list(teams[:count]), teams[count:]) if len(teams) > 1 else ([], teams)
    kept += [Team(default_name(team, count)) for team in range(len(kept), count)]
    for player in (player for team in spare for player in team.players):
        smallest = min(range(count), key=lambda team: len(kept[team].players))
        kept[smallest] = replace(kept[smallest], players=(*kept[smallest].players, player))
    return told_apart(kept)


def remember_setup(player: PlayerStore, setup: Setup) -> None:
    player.put("setup", {"language": i18n.language(), "setup": asdict(replace(setup, first_team=0))})
    if not setup.together:
        player.put("team_names", [team.name for team in setup.teams])


def last_setup(player: PlayerStore) -> Setup:
    default = default_decks(i18n.language())
    try:
        saved = player.get("setup")
        setup = _in_this_language(Setup.from_record(saved["setup"]), saved["language"])
    except (TypeError, ValueError, LookupError):
        return Setup(resized([], 2), default)
    return replace(setup, decks=tuple(filter(None, map(library.existing, setup.decks))) or default)


def _in_this_language(setup: Setup, language: str) -> Setup:
    """What was left at its default follows a change of language."""
    if language == i18n.language():
        return setup
    defaults = {i18n.catalogue(language).get(name, name): _(name) for name in (EVERYONE, *TEAM_NAMES)}
    teams = tuple(replace(team, name=defaults.get(team.name, team.name)) for team in setup.teams)
    return replace(setup, teams=teams, decks=() if setup.decks == (language,) else setup.decks)
