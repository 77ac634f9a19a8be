"""Which titles are well known: the Vital Articles, and the most viewed pages of past months."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import fmean, median, pvariance

from miner.languages import language
from miner.sources.api.client import ServiceError
from miner.sources.api.replies import Answer
from miner.sources.api.texts import fetch_texts
from miner.sources.api.wiki import Wiki
from miner.sources.pages import Signals

MONTHS = 48
STALE_TRANSLATIONS = 500
LINK = re.compile(r"\[\[([^\[\]|#]+)[^\[\]]*\]\]")
# "d:Q1", ":en:Cat". A real title with a colon is capitalised, or has a space after it.
OTHER_WIKI = re.compile(r":|[a-z-]+:\S")


def vital_articles(wiki: Wiki) -> dict[str, Signals]:
    """Empty where the language has no such lists, or this wiki does not carry them."""
    lists = language(wiki.site.language).table("wiki").get("vital")
    if not lists:
        return {}
    names = {lists["prefix"] + name: name for name in lists["pages"]}
    fetched = fetch_texts(wiki, list(names), categories=False, stage="Reading the Vital Articles lists")
    vital: dict[str, Signals] = {}
    lost = 0
    for title, name in names.items():
        text = wiki.cache.page(title)[0].text if title in fetched else ""
        listed = _linked(text, lists["level"], name) if "level" in lists else _from_json(text)
        lost += not listed
        vital |= listed
    if lost and wiki.client.address.code:
        wiki.fault(f"{lost} of the {len(names)} Vital Articles lists could not be read.")
    return vital


def _from_json(text: str) -> dict[str, Signals]:
    try:
        entries = json.loads(text).items()
        return {
            title: Signals(int(entry["level"]), entry.get("topic"))
            for title, entry in entries
            if "level" in entry
        }
    except (ValueError, TypeError, AttributeError):
        return {}


def _linked(wikitext: str, level: int, topic: str) -> dict[str, Signals]:
    targets = (target.strip().replace("_", " ") for target in LINK.findall(wikitext))
    return {target: Signals(level, topic) for target in targets if target and not OTHER_WIKI.match(target)}


def translations(english: Wiki, titles: Sequence[str], code: str) -> dict[str, str]:
    """What the Wikipedia of another language calls each of these English articles."""

    def ask(batch: Sequence[str]) -> dict[str, str | None]:
        answer = Answer(english.about(batch, {"prop": "langlinks", "lllang": code, "lllimit": "max"}))
        links = {title: (answer.whole_page(title) or {}).get("langlinks") for title in batch}
        return {title: found[0].get("title") if found else None for title, found in links.items()}

    kind = f"title-{code}"
    wanted = english.unknown(kind, titles, STALE_TRANSLATIONS)
    known = english.remember(kind, titles, wanted, ask, "Translating the English Vital Articles")
    return {title: translated for title, translated in known.items() if translated}


def top_lists(wiki: Wiki) -> list[dict[str, int]]:
    """The views of each month's most viewed pages. A finished month is only ever fetched once."""
    if not (address := wiki.client.address.top_lists):
        return []
    months = list(_finished_months(date.today()))
    if wanted := wiki.unknown("top", months):
        wiki.progress.stage("Reading the lists of most viewed pages", len(wanted))
    for month in wanted:
        try:
            listed = wiki.client.get(f"{address}/{month}/all-days")["items"][0]["articles"]
            views = {entry["article"].replace("_", " "): int(entry["views"]) for entry in listed}
        except (LookupError, TypeError, ValueError, AttributeError):
            continue
        except ServiceError as error:
            if error.status == 429:  # the limit covers the wiki too
                raise
            if error.status != 404:  # which only says that the month has not been counted
                break
        else:
            wiki.cache.keep_memos("top", {month: views})
        wiki.progress.advance()
    lists = [memo.value for month in months if (memo := wiki.cache.memo("top", month)) and memo.value]
    if len(lists) < MONTHS - 1:  # last month's may still be to come
        wiki.fault(f"{MONTHS - len(lists)} of the {MONTHS} monthly top lists could not be read.")
    return lists


def _finished_months(today: date) -> Iterator[str]:
    for back in range(1, MONTHS + 1):
        year, month = divmod(today.year * 12 + today.month - 1 - back, 12)
        yield f"{year}/{month + 1:02}"


def estimated_views(months: list[dict[str, int]]) -> dict[str, Signals]:
    """Typical monthly views, and how unsteady they are.

    In a month when a page is not listed, it had fewer views than the list's last entry. The more months
    it misses, the further below that mark it is put, so one month's news does not pass for lasting fame.
    """
    listed = defaultdict(list)
    for month in months:
        for title, views in month.items():
            listed[title].append(views)
    mark = median(min(month.values()) for month in months) if months else 0
    estimates = {}
    for title, counts in listed.items():
        series = counts + [round(mark * (len(counts) / len(months)) ** 0.5)] * (len(months) - len(counts))
        dispersion = pvariance(series) / max(fmean(series), 1) ** 2
        estimates[title] = Signals(monthly_views=median(series), view_dispersion=dispersion)
    return estimates
