"""The rules reference."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from app.frame.context import Context
from app.frame.page import Command, Page
from app.widgets.controls import Button, Field, Label
from app.widgets.layout import STRETCH, boxed, clear, column, panel, row, scrolling
from app.widgets.live import follow, named
from app.widgets.theme import colour, px
from app.wording import say
from core.base.folding import fold
from core.base.message import Msg, Value
from core.content.base import Origin
from core.content.reference import Rule

_ORIGIN_INK = {Origin.TEXT: "good", Origin.READING: "warning", Origin.HOUSE: "accent", Origin.USER: "muted"}
_MOST_MATCHES = 40


def origin_tag(origin: Origin) -> Label:
    tag = Label(Msg(f"shell.origin.{origin}"), "tag")
    return follow(
        tag, "ink", lambda label: label.setStyleSheet(f"color: {colour(_ORIGIN_INK[origin]).name()}")
    )


class RulesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = context.party.game
        self._chapters = game.reference()
        self.search = Field(Msg("shell.search_rules"))
        self.search.setClearButtonEnabled(True)
        self.contents = named(QListWidget(), Msg("shell.chapters"))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([""] * len(self._chapters))
        self.contents.setCurrentRow(0)
        self.search.textChanged.connect(self.refresh)
        self.contents.currentRowChanged.connect(self._open_chapter)
        settings = Button(Msg("shell.page.settings"), partial(context.show_page, "settings"), "tune")
        side = boxed(column(self.search, (self.contents, 1), settings))
        follow(side, "width", lambda widget: widget.setFixedWidth(px(250)))
        self._rules = column(spacing=6)
        footer = (Label(Msg("shell.origins_explained"), "small"), Label(Msg(f"{game.id}.credit"), "small"))
        self._area = scrolling(column(self._rules, *footer, STRETCH))
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self._area, Msg("shell.page.rules"))
        self.setLayout(row(side, (self._area, 1), spacing=14, margin=10))

    def refresh(self) -> None:
        for index, chapter in enumerate(self._chapters):
            self.contents.item(index).setText(say(chapter.title))
        clear(self._rules)
        words = fold(self.search.text()).split()
        room = _MOST_MATCHES if words else None
        for chapter in self._chapters if words else [self._chapters[self.contents.currentRow()]]:
            rules = [rule for rule in chapter.rules if _matches(rule, chapter.title, words)][:room]
            if rules:
                self._rules.addWidget(Label(chapter.title, "title"))
            for rule in rules:
                self._rules.addWidget(self._rule(rule))
            room = room and room - len(rules)
        if not self._rules.count():
            self._rules.addWidget(Label(Msg("shell.nothing_found"), "muted"))

    def commands(self) -> list[Command]:
        return [Command(Msg("shell.search_rules"), self.search.setFocus, ["Ctrl+F"], "magnify")]

    def _open_chapter(self) -> None:
        self.search.clear() if self.search.text() else self.refresh()
        self._area.verticalScrollBar().setValue(0)

    def _rule(self, rule: Rule) -> QWidget:
        words = column(*([Label(rule.name, "strong")] if rule.name else []), Label(rule.text), spacing=2)
        if rule.lines:
            words.addWidget(Label("\n".join(map(say, rule.lines)), "muted"))
        if rule.switch:
            words.addWidget(Label(self._switch(rule.switch), "small"))
        return panel(row((words, 1), column(origin_tag(rule.origin), STRETCH), spacing=14), margin=10)

    def _switch(self, name: str) -> Msg:
        game, value = self.context.party.game.id, self.context.party.state.switches.as_json()[name]
        setting: Value = value
        if isinstance(value, bool):
            setting = Msg("shell.on" if value else "shell.off")
        elif isinstance(value, str):
            setting = Msg(f"{game}.switch.{name}.{value}")
        return Msg("shell.switch_is", name=Msg(f"{game}.switch.{name}"), value=setting)


def _matches(rule: Rule, chapter: Value, words: list[str]) -> bool:
    text = fold(say([chapter, rule.name, rule.text, rule.lines]))
    return all(word in text for word in words)
