"""What a template reads as: its words, nothing, or a hole. The rules are each language's templates.toml."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from miner.languages import Language

HOLE = "\ufffc"  # stands where words were lost

Arguments = dict[str, str]  # unnamed ones under "1", "2"...; the template's name under "0"
Reading = Callable[[Arguments], str]

ARGUMENT = re.compile(r"\|((?:[^|\[]++|\[\[[^\[\]]*+\]\]|\[)*+)")
NAMED = re.compile(r"\s*([\w -]+?)\s*=(.*)", re.DOTALL)
FIELD = re.compile(r"\{([^{}]+)\}")
NUMBER = re.compile(r"[-−+]?[\d.,]+")


def parse_arguments(name: str, rest: str) -> Arguments:
    arguments = {"0": name}
    position = 0
    for argument in ARGUMENT.findall(rest):
        if named := NAMED.fullmatch(argument) if "=" in argument else None:
            arguments[named[1]] = named[2].strip()
        else:
            position += 1
            arguments[str(position)] = argument.strip()
    return arguments


def _unnamed(arguments: Arguments) -> list[str]:
    return [value for key, value in arguments.items() if key.isdecimal() and key != "0" and value]


def _fill(form: str, arguments: Arguments) -> str:
    def value(field: re.Match[str]) -> str:
        if field[1] in "*+":
            return (" " if field[1] == "*" else "").join(_unnamed(arguments))
        return next((arguments[key] for key in field[1].split("|") if arguments.get(key)), "")

    return FIELD.sub(value, form)


class TemplateReader:
    def __init__(self, language: Language) -> None:
        own, shared = language.table("templates"), language.shared_table("templates")
        self._months: list[str] = language.setting("months")
        self._date_format: str = own.get("date_format", "")
        self._units: dict[str, str] = shared["units"] | own.get("units", {})
        self._ranges: dict[str, str] = shared["ranges"] | own.get("ranges", {})
        self._singulars: dict[str, str] = own.get("singular_units", {})
        self._rules: list[tuple[re.Pattern[str], Reading | str]] = []
        for table in (own, shared):
            readings: list[tuple[str, Reading | str]] = [
                *table.get("words", {}).items(),
                (table.get("dates", ""), self._date),
                (table.get("measures", ""), self._measure),
                (table.get("silent", "").replace("\n", ""), ""),
            ]
            self._rules += [
                (re.compile(names, re.IGNORECASE), reading) for names, reading in readings if names
            ]
        self.reading = lru_cache(maxsize=50_000)(self._reading)

    def _reading(self, name: str) -> Reading | str:
        """Fixed text where the arguments don't matter, so that most templates are never looked into."""
        name = name.replace("_", " ")
        reading = next((reading for names, reading in self._rules if names.fullmatch(name)), HOLE)
        if isinstance(reading, str) and "{" in reading:
            form = reading
            return lambda arguments: _fill(form, arguments)
        return reading

    def _date(self, arguments: Arguments) -> str:
        parts = _unnamed(arguments)[:3]
        if len(parts) < 2 or not parts[1].isdecimal() or not 1 <= float(parts[1]) <= 12:
            return " ".join(parts) or HOLE
        if len(parts[0]) <= 2:
            parts.reverse()
        year, month, *day = parts
        name = self._months[int(float(month)) - 1] if month.isdecimal() and float(month) <= 12 else month
        return self._date_format.format(day="".join(day).lstrip("0"), month=name, year=year).strip()

    def _measure(self, arguments: Arguments) -> str:
        """The quantity as the editor gave it, without its conversion."""
        parts = _unnamed(arguments)
        amount = parts.pop(0) if parts else HOLE
        while len(parts) > 2 and parts[0] in self._ranges:
            amount += self._ranges[parts.pop(0)] + parts.pop(0)
        if not parts or re.match(r"e\d", parts[0]):  # e6km and its like scale the number
            return HOLE
        adjective = "on" in (arguments.get("adj"), arguments.get("sing"))
        text = self._quantity(amount, parts[0], adjective)
        if len(parts) > 2 and NUMBER.fullmatch(parts[1]) and not NUMBER.fullmatch(parts[2]):  # 6 ft 2 in
            text += " " + self._quantity(parts[1], parts[2], adjective)
        return text

    def _quantity(self, amount: str, symbol: str, adjective: bool) -> str:
        unit = self._units.get(symbol, symbol)
        if unit != symbol and (adjective or amount == "1"):
            unit = self._singulars.get(unit, unit.removesuffix("s"))
        return f"{amount}{'-' if adjective else ' '}{unit}"


@cache
def template_reader(language: Language) -> TemplateReader:
    return TemplateReader(language)
