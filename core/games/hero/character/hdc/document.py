"""Opens a Hero Designer file as a tree, safely and however it was saved."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from core.base.encodings import guess_encoding
from core.base.message import Msg, Refusal

MAX_MEGABYTES = 20  # a portrait is kept inside the file
MAX_DEPTH = 30
MAX_ELEMENTS = 50_000
MAX_TEXT = 200

_HEAD = 8192
_DECLARATION = re.compile(r"<\?xml[^>]*>")
_ROOT = re.compile(r"<(?:!DOCTYPE\s+)?CHARACTER[\s>/\[]")
_PROLOGUE = re.compile(r"(?>(?:\s|\ufeff|<\?.*?\?>|<!--.*?-->)*)", re.DOTALL)


def open_document(data: bytes) -> Element | None:
    """None for a file of another kind."""
    encoding = guess_encoding(data)
    head = data[:_HEAD].decode(encoding, "ignore")
    prologue = _PROLOGUE.match(head)
    if not _ROOT.match(head, prologue.end() if prologue else 0):
        return None
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Refusal(Msg("hero.hdc.too_big", limit=MAX_MEGABYTES))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(Msg("hero.hdc.cut_short")) from error
    # The declaration may name an encoding that the file no longer has.
    return _parse(_DECLARATION.sub("", text, count=1).lstrip("\ufeff").rstrip("\x00\x1a\ufeff \t\r\n"))


def _parse(text: str) -> Element:
    depth = count = 0
    try:
        for event, element in iterparse(io.StringIO(text), events=("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            count += event == "start"
            if depth > MAX_DEPTH:
                raise Refusal(Msg("hero.hdc.too_deep", limit=MAX_DEPTH))
            if count > MAX_ELEMENTS:
                raise Refusal(Msg("hero.hdc.too_many", limit=MAX_ELEMENTS))
            last: Element = element
    except DefusedXmlException as error:
        raise Refusal(Msg("hero.hdc.has_dtd")) from error
    except ParseError as error:
        raise Refusal(Msg("hero.hdc.broken", line=error.position[0])) from error
    return last


@dataclass(frozen=True)
class Entry:
    """A characteristic, skill, manoeuvre or power."""

    element: Element
    parent: "Entry | None" = None  # the compound power, list or multipower that it belongs to
    section: str = ""

    def get(self, attribute: str) -> str:
        return " ".join(self.element.get(attribute, "").split())[:MAX_TEXT]

    def says(self, attribute: str, answer: str) -> bool:
        return self.get(attribute).casefold() == answer

    @property
    def kind(self) -> str:
        return self.get("XMLID") or self.element.tag

    @property
    def name(self) -> str:
        inherited = self.parent.get("NAME") if self.parent and self.parent.kind == "COMPOUNDPOWER" else ""
        return self.get("NAME") or inherited or self.get("ALIAS") or self.kind

    def number(self, attribute: str = "LEVELS") -> int:
        return int(self.decimal(attribute))

    def decimal(self, attribute: str) -> float:
        written = self.get(attribute).replace("−", "-").replace(",", ".")
        if written in ("", "-", "--"):
            return 0
        if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.[0-9]+)?", written):
            raise Refusal(Msg("hero.hdc.not_a_number", item=self.name, field=attribute, value=written[:20]))
        return float(written)

    def children(self, tag: str) -> list["Entry"]:
        return [Entry(child) for child in self.element.findall(tag)]

    def has_adder(self, kind: str) -> bool:
        return any(adder.kind == kind for adder in self.children("ADDER"))

    def modifiers(self) -> list["Entry"]:
        """Its own, and those of whatever it belongs to."""
        return [*self.children("MODIFIER"), *(self.parent.modifiers() if self.parent else ())]

    def modifier(self, kind: str) -> "Entry | None":
        return next((one for one in self.modifiers() if one.kind == kind), None)

    @property
    def slot(self) -> "Entry | None":
        """The slot of a multipower or a power pool that this is, or is a part of."""
        if self.parent is None:
            return None
        return self if self.parent.element.tag in ("MULTIPOWER", "VPP") else self.parent.slot

    @property
    def carried(self) -> bool:
        return not self.says("CARRIED", "no") and (self.parent is None or self.parent.carried)


_FRAMEWORKS = ("LIST", "MULTIPOWER", "ELEMENTAL_CONTROL", "VPP")


def entries(root: Element, section: str) -> Iterator[Entry]:
    """What a section holds, with lists and compound powers opened."""
    elements = [element for holder in root.findall(section) for element in holder]
    frameworks = {one.get("ID"): Entry(one) for one in elements if one.tag in _FRAMEWORKS and one.get("ID")}
    for element in elements:
        if element.tag not in _FRAMEWORKS:
            yield from _opened(Entry(element, frameworks.get(element.get("PARENTID")), section))


def _opened(entry: Entry) -> Iterator[Entry]:
    if entry.kind == "COMPOUNDPOWER":
        for part in entry.element:
            if part.tag not in ("MODIFIER", "ADDER", "NOTES"):
                yield from _opened(Entry(part, entry, entry.section))
    elif entry.element.tag != "NOTES":
        yield entry
