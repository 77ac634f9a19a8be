"""From the lines of one section, with their links resolved, to clean paragraphs of sentences."""

import html
import re

import sentencex

from miner.text.article import Paragraph
from miner.text.templates import HOLE

LONGEST_CAPTION = 160
LONGEST_PARAGRAPH = 20_000  # anything longer is data, not prose

EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+\s*+([^\[\]\n]*+)\]")
BARE_URL = re.compile(r"https?://\S+")
POWER = re.compile(r"<sup>([-−]?\d{1,3})</sup>")
SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
LINE_BREAK = re.compile(r"</?br\s*/?>", re.IGNORECASE)
TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*+(?:\s[^<>\n]*+)?/?>")
EMPHASIS = re.compile(r"''(?:'''|')?")
BOLD = re.compile(r"'''(?:'')?")
BOLD_IN_A_WORD = re.compile(r"(?<=\w)'''(?=\w)")
LINE = re.compile(r".+")
MAGIC_WORD = re.compile(r"__[A-ZÉ]+__")
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
PARAGRAPH_BREAK = re.compile(r"\n[ \t\ufffc]*+\n")
ASIDE = re.compile(r" \(([^()]*+)\)")
DAMAGED_ASIDE = re.compile(r"\([ ,;)]|[ ,;]\)|\ufffc")
# After a full stop, a template is a footnote of some kind.
HOLE_BETWEEN_SENTENCES = re.compile(r"\ufffc(?<=[.!?]\ufffc)\ufffc*+(?= [^a-z]|$)")
SPACE_BEFORE_STOP = re.compile(r" (?=[,.](?: |$))")
LEFTOVER_MARKUP = re.compile(r"[{}|]|\[\[|\]\]|==")
ABBREVIATION = re.compile(r"\b(?:av|apr?)\. (?:J\.)?$")  # French eras, which the segmenter cuts
SENTENCE_END = re.compile(r"[.!?。！？।؟…][\"'”’»)\] ]*$")


def plain(text: str) -> str:
    """Inline markup removed. Entities stay, so that what they stand for is never taken for markup."""
    if "//" in text:
        text = BARE_URL.sub(HOLE, EXTERNAL_LINK.sub(r"\1", text))
    if "<" in text:
        text = POWER.sub(lambda power: power[1].translate(SUPERSCRIPTS), text)
        text = TAG.sub("", LINE_BREAK.sub(" ", text))
    if "__" in text:
        text = MAGIC_WORD.sub("", text)
    if "'''" in text:
        text = LINE.sub(_keep_apostrophe, text)
    return EMPHASIS.sub("", text) if "''" in text else text


def _keep_apostrophe(line: re.Match[str]) -> str:
    """As MediaWiki reads l'''Iliade'': bold that is never closed is an apostrophe beside italics."""
    bold = BOLD.findall(line[0])
    return BOLD_IN_A_WORD.sub("&#39;''", line[0], count=1) if len(bold) % 2 else line[0]


def one_line(text: str) -> str:
    """Entities decoded and spaces evened out, with nothing left that could steer a terminal."""
    line = " ".join(html.unescape(text).split())
    return line if line.isprintable() else " ".join(INVISIBLE.sub("", line).split())


def paragraphs(text: str, language_code: str, incomplete: set[str]) -> tuple[Paragraph, ...]:
    """Sentences that lost words are added to `incomplete`."""
    found = (_sentences(block, language_code, incomplete) for block in PARAGRAPH_BREAK.split(plain(text)))
    return tuple(filter(None, found))


def _sentences(block: str, language_code: str, incomplete: set[str]) -> Paragraph:
    past_notices = block.lstrip(" \t\n" + HOLE)
    text = one_line(past_notices if past_notices[:1].isupper() else block)
    if "(" in text and DAMAGED_ASIDE.search(text):
        text = ASIDE.sub(_mend_aside, text)
    if HOLE in text:
        text = HOLE_BETWEEN_SENTENCES.sub("", text)
    if " ," in text or " ." in text:
        text = SPACE_BEFORE_STOP.sub("", text)
    finished = SENTENCE_END.search(text[-8:])
    is_caption = not finished and len(text) < LONGEST_CAPTION and ". " not in text
    if is_caption or len(text) > LONGEST_PARAGRAPH:
        return ()
    sentences = _split(text, language_code)
    if LEFTOVER_MARKUP.search(text):
        sentences = [sentence for sentence in sentences if not LEFTOVER_MARKUP.search(sentence)]
    if HOLE in text:
        for at, sentence in enumerate(sentences):
            if HOLE in sentence:
                sentences[at] = SPACE_BEFORE_STOP.sub("", " ".join(sentence.replace(HOLE, " ").split()))
                incomplete.add(sentences[at])
    if sentences and not finished:
        incomplete.add(sentences[-1])  # it leads into a quotation or a list
    if sentences and sentences[0][:2].islower():
        incomplete.add(sentences[0])  # it carries on from a formula or a list
    return tuple(filter(None, sentences))


def _split(text: str, language_code: str) -> list[str]:
    sentences: list[str] = []
    for piece in sentencex.segment(language_code, text):
        if sentences and (
            piece[:2].islower() or piece[:1] in "-,;" or ABBREVIATION.search(sentences[-1][-9:])
        ):
            sentences[-1] += piece
        else:
            sentences.append(piece)
    return [sentence.strip() for sentence in sentences]


def _mend_aside(aside: re.Match[str]) -> str:
    """Brackets often hold pronunciations: keep only those of their parts that are whole."""
    parts = (part.strip(" ,") for part in aside[1].split(";") if HOLE not in part)
    whole = "; ".join(part for part in parts if part and not part.endswith(":"))
    return f" ({whole})" if whole else ""
