"""The campaign: its threads and people on the left, and all that is known of one on the right."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QStackedWidget

from app.campaign.details import PersonDetails, StoryDetails, ThreadDetails
from app.campaign.dialogs import add_person, add_thread
from app.campaign.entry import Entry, Listed
from app.campaign.finds import STORY
from app.frame.context import Context
from app.frame.page import Command, Page, View
from app.journal.chronicle import export_chronicle
from app.printing.dialog import open_print_dialog
from app.printing.printouts import Kind, story_of
from app.widgets.areas import lay_out_now
from app.widgets.background import with_progress
from app.widgets.controls import Button, Label
from app.widgets.dialogs import ask_save_path
from app.widgets.layout import STRETCH, Pool, boxed, column, panel, row, scrolling
from app.widgets.live import follow
from app.widgets.menus import Menu
from app.widgets.theme import px
from app.wording import Wording, language
from core.base.message import Msg, Value
from core.campaign.editing import known_people
from core.campaign.state import Standing, State
from core.content.world import about_person, about_thread
from core.engine.actions import Call


class CampaignPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.story, threads, people = Entry(), column(spacing=4), column(spacing=4)
        self.threads, self.people = Pool(threads.addWidget, Entry), Pool(people.addWidget, Entry)
        self._add_thread = Command(
            Msg("campaign.add.thread"), lambda: context.spawn(self._add(add_thread)), icon="plus"
        )
        self._add_person = Command(
            Msg("campaign.add.person"), lambda: context.spawn(self._add(add_person)), icon="plus"
        )
        listing = column(
            self.story,
            _section(Msg("campaign.page.threads"), self._add_thread),
            threads,
            _section(Msg("campaign.page.people"), self._add_person),
            people,
            STRETCH,
            spacing=6,
        )
        self.chronicle = Button(Msg("campaign.chronicle"), self._open_menu, "book-open-page-variant")
        self._list = scrolling(listing)
        side = boxed(column((self._list, 1), row((self.chronicle, 1), (self._worlds_button(), 1))))
        follow(side, "width", lambda widget: widget.setFixedWidth(min(px(340), 440)))
        self._details: dict[str, View] = {
            STORY: StoryDetails(context),
            "thread": ThreadDetails(context),
            "person": PersonDetails(context),
        }
        self._stack = QStackedWidget()
        for details in self._details.values():
            self._stack.addWidget(details)
        self._running = boxed(row(side, (self._stack, 1), spacing=12))
        start = Button(Msg("campaign.step.start"), self._start, "book-open-page-variant", "primary")
        invitation = panel(
            Label(Msg("campaign.why.none"), "title"),
            Label(Msg("campaign.step.start.hint"), "large"),
            row(start, self._worlds_button(), STRETCH),
            margin=24,
        )
        self._none = boxed(column(invitation, STRETCH))
        self.setLayout(column(self._running, self._none, margin=10))

    def refresh(self) -> None:
        context, state = self.context, self.context.party.state
        self._running.setVisible(state.campaign is not None)
        self._none.setVisible(state.campaign is None)
        if state.campaign is None:
            return
        story = Listed(STORY, state.campaign.name, Msg("campaign.page.so_far"), state.campaign.drawing)
        threads, people = list(_threads(state)), list(self._people(state))
        if context.selected_entry not in (one.id for one in (*threads, *people)):
            context.selected_entry = STORY
        entries = (self.story, *self.threads.take(len(threads)), *self.people.take(len(people)))
        for entry, listed in zip(entries, (story, *threads, *people), strict=True):
            entry.show_entry(listed, listed.id == context.selected_entry, partial(self._select, listed.id))
        details = self._details[context.selected_entry.partition(":")[0]]
        details.refresh()
        self._stack.setCurrentWidget(details)

    def take_keys(self) -> None:
        # The palette may have picked an entry.
        self.refresh()
        super().take_keys()
        self._reveal()

    def _reveal(self) -> None:
        lay_out_now()
        for entry in (*self.threads.shown, *self.people.shown):
            if entry.isChecked():
                self._list.ensureWidgetVisible(entry)

    def commands(self) -> list[Command]:
        return [self._add_thread, self._add_person, *self._chronicle_commands()]

    def _people(self, state: State) -> Iterator[Listed]:
        for person in sorted(known_people(state), key=lambda one: (one.gone, -one.last_met)):
            hint = (
                Msg("campaign.page.gone", name=person.noun)
                if person.gone
                else Msg(f"campaign.regard.{person.regard}", name=person.noun)
            )
            picture = self.context.picture(person.picture)
            yield Listed(
                about_person(person.id), person.name, hint, person.drawing, picture, regard=person.regard
            )

    def _worlds_button(self) -> Button:
        return Button(Msg("campaign.worlds"), partial(self.context.show_page, "worlds"), "earth")

    def _select(self, entry: str) -> None:
        self.context.selected_entry = entry
        self.refresh()

    async def _add(self, ask: Callable[[Context], Awaitable[None]]) -> None:
        """Opens what was added, which may be far down the list."""
        before = _entries(self.context.party.state)
        await ask(self.context)
        if added := _entries(self.context.party.state) - before:
            self._select(added.pop())
            self._reveal()

    def _start(self) -> None:
        if self.context.do(Call("start_campaign"), Msg("campaign.step.start")):
            self.context.show_page("table")

    def _chronicle_commands(self) -> list[Command]:
        context = self.context
        return [
            Command(
                Msg("campaign.chronicle.print"),
                lambda: context.spawn(open_print_dialog(context, kind=Kind.CHRONICLE)),
                icon="printer",
            ),
            Command(Msg("campaign.chronicle.export"), lambda: context.spawn(self._export()), icon="export"),
        ]

    def _open_menu(self) -> None:
        menu = Menu(self)
        for command in self._chronicle_commands():
            assert command.run
            menu.add(command.label, command.run, command.icon)
        menu.below(self.chronicle)

    async def _export(self) -> None:
        context, wording = self.context, Wording(language())
        party, name = context.party, context.entry.name
        filters: list[Value] = [Msg("journal.html_files"), Msg("journal.markdown_files")]
        if path := await ask_save_path(
            self, Msg("campaign.chronicle.export"), name.replace(".", " "), filters
        ):
            await with_progress(
                self, Msg("print.saving"), lambda _: export_chronicle(path, name, story_of(party), wording)
            )
            context.tell(Msg("print.saved", path=str(path)))


def _entries(state: State) -> set[str]:
    return {*map(about_thread, state.threads), *map(about_person, state.people)}


def _threads(state: State) -> Iterator[Listed]:
    tonight = state.tonight
    newest_first = list(state.threads.values())[::-1]
    for thread in sorted(newest_first, key=lambda one: one.standing is not Standing.OPEN):
        is_open = thread.standing is Standing.OPEN
        hint: list[Value] = [Msg("campaign.card.act", act=thread.act)] if thread.act else []
        hint.append(
            Msg(
                "campaign.page.tonight"
                if is_open and tonight and tonight.id == thread.id
                else f"campaign.standing.{thread.standing}"
            )
        )
        clock = (thread.clock, thread.clock_size) if is_open else None
        yield Listed(
            about_thread(thread.id),
            thread.name,
            Msg("campaign.card.facts", facts=hint),
            thread.drawing,
            clock=clock,
        )


def _section(title: Msg, add: Command) -> QLayout:
    return row(
        Label(title, "section", wrap=False),
        STRETCH,
        Button(add.label, add.run, add.icon, "flat", icon_only=True),
    )
