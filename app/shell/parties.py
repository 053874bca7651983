"""The first screen, and the list of parties."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from app.frame.context import Context
from app.frame.page import Page, views_of
from app.shell.transfers import export_party
from app.widgets.controls import Button, Label
from app.widgets.dialogs import ask_text
from app.widgets.flow import Flow
from app.widgets.icons import logo, paint_icon
from app.widgets.layout import STRETCH, boxed, clear, column, panel, row, scrolling
from app.widgets.live import follow
from app.widgets.menus import Menu
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px, theme
from app.widgets.tile import Tile
from app.wording import language, say
from core.base.message import Msg, Refusal
from core.campaign.verbs import plays_campaigns
from core.content.worlds import has_world
from core.engine.actions import Call
from core.games import game_ids
from core.saves.store import PartyEntry, Shelved


class _Banner(QWidget):
    """A game's icon on its own colour."""

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self._views = views_of(game_id)
        follow(self, "height", lambda banner: banner.setFixedHeight(px(76)))

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self._views.accent.dark if theme().dark else self._views.accent.light
        with smooth_painter(self) as painter:
            paint_box(painter, self.rect(), 9, colour(accent, 0.18))
            paint_icon(painter, QRect(0, px(12), self.width(), px(52)), self._views.icon, colour(accent))


class PartiesPage(Page):
    edits_library = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        picture = follow(QLabel(), "logo", lambda label: label.setPixmap(logo().pixmap(px(64))))
        words = column(Label("Ciurma", "display"), Label(Msg("shell.tagline"), "muted"), spacing=0)
        self.play_buttons: dict[str, Tile] = {}
        games = Flow(*map(self._game_card, game_ids()), spacing=12, cell=270)
        self._list = column(spacing=6)
        heading = row(picture, (words, 1), spacing=14)
        content = boxed(
            column(
                heading, Label(Msg("shell.start_party"), "section"), games, self._list, STRETCH, spacing=12
            )
        )
        follow(content, "width", lambda widget: widget.setMaximumWidth(px(1040)))
        self.setLayout(column(scrolling(row((content, 1), margin=22))))

    def refresh(self) -> None:
        clear(self._list)
        names = self.context.store.distinct_names()
        for shelved in Shelved:
            entries = self.context.store.parties(shelved)
            if entries:
                rows = (self._party_row(entry, names[entry.id]) for entry in entries)
                self._list.addSpacing(8)
                self._list.addWidget(Label(Msg(f"shell.parties.{shelved}"), "section"))
                self._list.addWidget(Flow(*rows, spacing=12, cell=420))
        newcomer = not self.context.store.entries()
        for index, (game, tile) in enumerate(self.play_buttons.items()):
            highlighted = newcomer and index == 0
            key = Msg("shell.space") if highlighted else ""
            start = partial(self._start, game, True, campaign=has_world(game))
            tile.set(
                Msg("shell.play_now"),
                start,
                hint=Msg("shell.play_campaign_hint" if has_world(game) else "shell.play_now_hint"),
                icon="play",
                key=key,
                primary=highlighted,
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat() and not self.context.store.entries():
            next(iter(self.play_buttons.values())).click()
        else:
            event.ignore()

    def _game_card(self, game: str) -> QWidget:
        self.play_buttons[game] = Tile()
        own = Tile().set(Msg("shell.own_characters"), partial(self._start, game, False), icon="account-plus")
        name, tagline = Label(Msg(f"{game}.name"), "title"), Label(Msg(f"{game}.tagline"), "muted")
        once = Tile().set(
            Msg("shell.play_one_evening"), partial(self._start, game, True), icon="weather-night"
        )
        ways = [self.play_buttons[game], *[once] * has_world(game), own]
        return panel(_Banner(game), name, tagline, STRETCH, *ways)

    def _party_row(self, entry: PartyEntry, name: str) -> QWidget:
        in_use, open_party = entry.shelved is Shelved.IN_USE, self.context.open_party
        is_open = open_party is not None and open_party.id == entry.id
        more = Button(Msg("shell.party_menu", name=name), icon="dots-vertical", role="flat", icon_only=True)
        more.clicked.connect(partial(self._open_menu, entry, more))
        tile = Tile().set(
            name,
            partial(self.context.switch_to, entry.id) if in_use else more.click,
            hint=self._summary(entry),
            icon=views_of(entry.game).icon,
            key=Msg("shell.glance.open") if is_open else "",
            dimmed=not in_use,
        )
        return boxed(row((tile, 1), more, spacing=2))

    def _summary(self, entry: PartyEntry) -> str:
        from app.journal.lines import session_date
        from core.saves.glance import glance

        game = Msg(f"{entry.game}.name")
        try:
            seen = glance(self.context.store, entry.id)
        except Refusal:  # opening the party says what is wrong
            return say(game)
        day = seen.last_played and session_date(seen.last_played, language())
        lines = (
            seen.characters or Msg("shell.glance.nobody"),
            seen.campaign,
            say([game, Msg("shell.glance.last_played", date=day) if day else ""], "dots"),
        )
        return "\n".join(say(line) for line in lines if line)

    def _start(self, game: str, ready_made: bool, campaign: bool = False) -> None:
        context, store = self.context, self.context.store
        name = store.free_name(say(Msg("shell.default_party_name", game=Msg(f"{game}.name"))))
        created = context.change_library(lambda: store.create(game, name, ready_made))
        if not (created and context.switch_to(store.find(name).id)):
            return
        if not ready_made:
            context.show_page("characters")
        elif campaign and plays_campaigns(context.party.game):
            context.do(Call("start_campaign"), Msg("campaign.step.start"))

    def _open_menu(self, entry: PartyEntry, button: Button) -> None:
        context, store, menu = self.context, self.context.store, Menu(self)

        def shelve(shelved: Shelved) -> Callable[[], object]:
            return partial(context.change_library, partial(store.shelve, entry.id, shelved))

        if entry.shelved is not Shelved.IN_USE:
            menu.add(Msg("shell.bring_back"), shelve(Shelved.IN_USE), "restore")
        if entry.shelved is not Shelved.DELETED:
            menu.add(Msg("shell.rename"), lambda: context.spawn(rename_party(context, entry)), "pencil")
            copy = partial(store.duplicate, entry.id, store.free_name(entry.name))
            menu.add(Msg("shell.duplicate"), partial(context.change_library, copy), "content-copy")
            menu.add(Msg("shell.export_party"), lambda: context.spawn(export_party(context, entry)), "export")
            if entry.shelved is Shelved.IN_USE:
                menu.add(Msg("shell.archive"), shelve(Shelved.ARCHIVED), "archive-outline")
            menu.add(Msg("shell.delete"), shelve(Shelved.DELETED), "delete-outline")
        menu.below(button)


async def rename_party(context: Context, entry: PartyEntry) -> None:
    if await ask_text(
        context.window, Msg("shell.party_name"), entry.name, partial(context.store.rename, entry.id)
    ):
        context.library_was_changed()
