"""All that is known of a thread, of a person, or of the story as a whole."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.campaign.dialogs import add_fact, edit_fact, edit_person, edit_thread, veto_topics
from app.campaign.history import History
from app.frame.context import Context
from app.frame.page import View
from app.widgets.clock import Clock
from app.widgets.controls import Button, Check, Label, Number, Picker, Prose
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, Item, Pool, boxed, column, panel, row, scrolling
from app.widgets.pictures import Portrait
from core.base.message import Msg, Value
from core.campaign.naming import hook_text
from core.campaign.state import MOST_REGARD, KnownPerson, KnownThread, Standing
from core.content.drawings import emblem
from core.engine.actions import Call

_MOST_PROGRESS = 20


def _labelled(name: Msg, field: QWidget) -> QWidget:
    return boxed(row(Label(name, "muted", wrap=False), field, spacing=6))


class _Details(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.portrait, self.name = Portrait(112), Prose("title")
        self.text, self.more = Prose("large"), Prose("muted")

    @property
    def key(self) -> str:
        return self.context.selected_entry.partition(":")[2]

    def arrange(self, controls: list[QWidget], title: Msg, body: QWidget, beside: Item = None) -> None:
        tools = Flow(*controls, spacing=12)
        words = column(self.name, self.text, self.more, STRETCH, spacing=4)
        head = row(column(self.portrait, STRETCH), (words, 1), *([beside] if beside else []), spacing=16)
        self.setLayout(
            column(panel(head, tools, margin=14), (panel(Label(title, "section"), (body, 1)), 1), spacing=10)
        )


class ThreadDetails(_Details):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history, self.face = History(), Clock(72)
        self.clock = Number(Msg("campaign.clock"), 0, 12, on_change=lambda ticks: self._edit(clock=ticks))
        self.progress = Number(
            Msg("campaign.page.progress"),
            -_MOST_PROGRESS,
            _MOST_PROGRESS,
            on_change=lambda steps: self._edit(progress=steps),
        )
        standings = [(one, Msg(f"campaign.standing.{one}")) for one in Standing]
        self.standing = Picker(
            Msg("campaign.page.standing"), standings, lambda one: self._edit(standing=one.value)
        )
        controls = [
            self.standing,
            _labelled(Msg("campaign.clock"), self.clock),
            _labelled(Msg("campaign.page.progress"), self.progress),
            Button(
                Msg("campaign.page.edit"), lambda: context.spawn(edit_thread(context, self._thread)), "pencil"
            ),
        ]
        self.arrange(controls, Msg("campaign.page.happened"), self.history, column(self.face, STRETCH))

    @property
    def _thread(self) -> KnownThread:
        thread: KnownThread = self.context.party.state.threads[self.key]
        return thread

    def refresh(self) -> None:
        thread, people = self._thread, self.context.party.state.people
        patron, opponent = (
            people[key].noun if key in people else Msg("campaign.someone")
            for key in (thread.patron, thread.opponent)
        )
        self.portrait.set(None, emblem(thread.drawing, "clock-outline"))
        self.name.set(thread.name)
        self.text.set_or_hide(
            Msg("campaign.page.goal", lines=[thread.goal, thread.stakes])
            if thread.goal != thread.name
            else thread.stakes
        )
        self.more.set(
            Msg(
                "campaign.page.cast",
                patron=patron,
                opponent=opponent,
                place=thread.place.name,
                prize=thread.prize.name,
            )
        )
        self.face.set(thread.clock, thread.clock_size)
        self.clock.set(thread.clock)
        self.progress.set(thread.progress)
        self.standing.select(thread.standing)
        self.history.show_all(self.context.party.journal.entries(about=self.context.selected_entry))

    def _edit(self, **fields: Any) -> None:
        self.context.do(Call("edit_thread", thread=self.key, **fields))


class PersonDetails(_Details):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = History()
        self.regard = Picker(Msg("campaign.regard"), on_change=lambda regard: self._edit(regard=regard))
        self.gone = Check(Msg("campaign.page.is_gone"), lambda gone: self._edit(gone=gone))
        controls = [
            _labelled(Msg("campaign.regard"), self.regard),
            self.gone,
            Button(
                Msg("campaign.page.edit"), lambda: context.spawn(edit_person(context, self._person)), "pencil"
            ),
            Button(Msg("campaign.page.look_up"), self._look_up, "account-search"),
        ]
        self.arrange(controls, Msg("campaign.page.happened"), self.history)

    @property
    def _person(self) -> KnownPerson:
        person: KnownPerson = self.context.party.state.people[self.key]
        return person

    def refresh(self) -> None:
        person = self._person
        self.portrait.set(self.context.picture(person.picture), emblem(person.drawing, "account"))
        self.name.set(person.name)
        self.text.set_or_hide(person.description)
        self.more.set_or_hide(Msg("campaign.page.wants", want=person.want) if person.want else None)
        levels = range(MOST_REGARD, -MOST_REGARD - 1, -1)
        self.regard.offer([(level, Msg(f"campaign.regard.{level}", name=person.noun)) for level in levels])
        self.regard.select(person.regard)
        self.gone.setChecked(person.gone)
        self.history.show_all(self.context.party.journal.entries(about=self.context.selected_entry))

    def _edit(self, **fields: Any) -> None:
        self.context.do(Call("edit_person", person=self.key, **fields))

    def _look_up(self) -> None:
        if self.context.do(Call("look_up", person=self.key), Msg("campaign.step.look_up")):
            self.context.show_page("table")


class _Line(QWidget):
    """Something that is remembered, with a pencil."""

    def __init__(self) -> None:
        super().__init__()
        self.label, self.text = Label(role="muted", wrap=False), Prose()
        self.on_edit: Callable[[], object] = lambda: None
        self.edit = Button(
            Msg("campaign.page.edit"), lambda: self.on_edit(), "pencil", "flat", icon_only=True
        )
        self.setLayout(row(self.label, (self.text, 1), self.edit, spacing=12))


class StoryDetails(_Details):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lines = column(spacing=2)
        self.lines = Pool(lines.addWidget, _Line)
        controls: list[QWidget] = [
            Button(Msg("campaign.page.add_fact"), lambda: context.spawn(add_fact(context)), "plus"),
            Button(Msg("campaign.page.topics"), lambda: context.spawn(veto_topics(context)), "cancel"),
        ]
        self.arrange(controls, Msg("campaign.page.remembered"), scrolling(column(lines, STRETCH)))

    def refresh(self) -> None:
        state = self.context.party.state
        campaign = state.current_campaign()
        self.portrait.set(None, emblem(campaign.drawing, "book-open-page-variant"))
        self.name.set(campaign.name)
        self.text.set(
            Msg("campaign.page.ended" if campaign.ending else "campaign.page.evening", number=campaign.number)
        )
        vetoed = [Msg(f"campaign.topic.{topic}") for topic in campaign.vetoed]
        self.more.set_or_hide(Msg("campaign.page.vetoed", topics=vetoed) if vetoed else None)
        shown: list[tuple[Value, Value, Callable[[], object]]] = [
            (
                Msg("campaign.page.evening" if fact.evening else "campaign.page.outset", number=fact.evening),
                fact.reminder,
                partial(self._edit_fact, key),
            )
            for key, fact in reversed(state.facts.items())
            if fact.reminder
        ]
        shown += [
            (hero.name, hook_text(state, hero.id), partial(self._edit_hook, hero.id))
            for hero in state.characters.values()
            if hook_text(state, hero.id)
        ]
        for line, (label, text, on_edit) in zip(self.lines.take(len(shown)), shown, strict=True):
            line.label.set(label)
            line.text.set(text)
            line.on_edit = on_edit

    def _edit_fact(self, fact: str) -> None:
        self.context.spawn(edit_fact(self.context, fact))

    def _edit_hook(self, character: str) -> None:
        if self.context.do(Call("choose_hook", character=character), Msg("campaign.step.change_hook")):
            self.context.show_page("table")
