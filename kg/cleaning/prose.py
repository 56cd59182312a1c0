"""Turn a page's text into sentences that read well after a heading."""

import html
import re
from collections.abc import Callable, Iterator

from core.doses import without_doses
from core.text import sentences
from kg.cleaning.advice import advises_drug
from kg.cleaning.rules import rules
from kg.tally import Tally

_BREAK = re.compile(r"<(?:br|/?p|/?div|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s+[\w-]+=[^<>]*)?\s*/?>")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\ud800-\uf8ff\ufeff\ufffd]")
_NUMBERING = re.compile(
    r"(?:^|(?<=[。；;：:\s]))"
    r"(?:[(（][\d一二三四五六七八九十]{1,2}[)）]|[①-⒛]|\d{1,2}[.．](?!\d(?!型))|\d{1,2}[、)）]|[一二三四五六七八九十]、)"
    r"[、.．\s]*|[⑴-⒇]",
)
_GAP = re.compile(r" (?:(?<=[^\x21-\x7e] )|(?=[^\x21-\x7e]))")
_DASHES = re.compile(r"[―—－-]{2,}|[―—－](?<=\d.)(?=\d)")
_STACKED_MARKS = re.compile("[，；：。]+。")
_HAN = re.compile("[一-鿿]")
_LONGEST_HEADING = 12


def lines_of(markup: str) -> list[str]:
    text = html.unescape(_TAG.sub("", _BREAK.sub("\n", markup)))
    return [line for raw in visible(text).splitlines() if (line := " ".join(raw.split()))]


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def closed(text: str) -> str:
    """Ending as a sentence does."""
    return (
        text
        if not text or text.endswith(tuple("。！？!?"))
        else text.rstrip("，,、；;：:. ") + "。"
    )


def tidy(markup: str) -> str:
    """One paragraph, without tags, headings, numbering or placeholders."""
    text = "".join(_sentences_of(lines_of(markup))).replace(";", "；")
    text = _STACKED_MARKS.sub("。", text)
    return closed(_DASHES.sub("～", text) if any(map(str.isdigit, text[-12:])) else text)


def _sentences_of(lines: list[str]) -> Iterator[str]:
    for written in lines:
        line = _GAP.sub("", _NUMBERING.sub("", rules().scraps.sub("", written))).strip(" ，,、：。")
        if not line or rules().prose.heading.fullmatch(line.rstrip(":")):
            continue
        if written.endswith(("：", ":")):
            yield line.rstrip(":") + "："
        elif line.endswith((";", "；")):
            yield line
        elif len(lines) > 1 and len(line) <= _LONGEST_HEADING and written.endswith(line):
            yield line + "；" if written == line else line + "："
        else:
            yield closed(line)


def dose_free(text: str, tally: Tally, *, of_drug: bool = False) -> str:
    kept = without_doses(text, of_drug=of_drug)
    if kept != text:
        tally.drop("dose taken out of a text", _first_lost(text, kept))
    return kept


def _first_lost(text: str, kept: str) -> str:
    return next((sentence for sentence in sentences(text) if sentence not in kept), text)


def crawled_prose(markup: str, relation: str, tally: Tally) -> str:
    """What may be shown of a crawled text, which may be nothing."""
    prose = rules().prose
    if relation == "insurance":
        said = markup.strip()
        return next((i.text for i in prose.insurance.values() if i.said.fullmatch(said)), "")
    text = tidy(markup)
    if rules().names.cut_off.search(markup[-4:]):
        tally.drop("last sentence cut off", markup[-20:])
        text = closed("".join(sentences(text)[:-1]))
    if relation in prose.figures and prose.figure.fullmatch(figure := text.rstrip("。")):
        return closed(prose.figures[relation].format(figure.lstrip("约")))
    unfit: dict[str, Callable[[str], object]] = {
        "page scrap": prose.page.search,
        'a crawl\'s "not contagious"': prose.not_contagious.search,
    }
    if relation != "cure_rate":
        unfit["survival figure in a text"] = prose.outlook_figure.search
    if relation not in prose.drug_as_risk:
        unfit["drug advice in a text"] = advises_drug
    for reason, is_unfit in unfit.items():
        if is_unfit(text):
            kept = "".join(part for part in sentences(text) if not is_unfit(part))
            tally.drop(reason, _first_lost(text, kept))
            text = kept
    return closed(dose_free(text, tally)) if _HAN.search(text) else ""
