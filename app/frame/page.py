"""What a screen is, and what a game may add to the window."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from app.widgets.theme import DEFAULT_ACCENT, Accent
from core.base.message import Msg, Value

if TYPE_CHECKING:
    from app.frame.context import Context
    from core.content.creature import Creature


@dataclass(frozen=True)
class Command:
    """One list of these feeds the keys, the menu, the list of shortcuts and the palette."""

    label: Value
    run: Callable[[], object] | None  # None for a key that its widget handles, which is only listed
    keys: Sequence[str] = ()  # as QKeySequence reads them
    icon: str = ""
    current: bool = False  # a menu ticks it


class View(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def refresh(self) -> None:
        """Called while in view, after any change to the party, the library, the language or the look."""

    def commands(self) -> Sequence[Command]:
        """Asked once. Their keys work only while this is in view."""
        return ()


class Page(View):
    """A tab. It is built when first shown, and thrown away when another party is opened."""

    edits_library = False  # undo acts on the library's history here, not on the party's

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def take_keys(self) -> None:
        """Called when the page is shown, and on Esc."""
        self.setFocus()


class SceneWidget(View):
    """A game's own picture of a scene, above the cards. It hides itself while it has nothing to show."""

    def fills(self) -> bool:
        """Whether it now needs the table's whole width, and shows the opponents in place of their cards."""
        return False

    def fit(self, room: int) -> None:
        """While it fills the table, this follows each refresh with the height that it may take."""


class CharacterPane(View):
    """Shows `context.selected_character`, which exists whenever this is refreshed. The shell scrolls it."""


class CharacterCreator(View):
    """A new one is built for each new character. It adds the character itself, then emits `finished`."""

    finished = Signal()


class CreatureForm(View):
    """The game's part of the bestiary's editor, which scrolls it."""

    def load(self, creature: Creature) -> None:
        raise NotImplementedError

    def stats(self) -> dict[str, Any]:
        """The JSON of the game's `creature_stats`. May raise a refusal."""
        raise NotImplementedError


@dataclass(frozen=True)
class PageSpec:
    id: str
    title: Msg
    icon: str
    make: Callable[[Context], Page]
    needs_party: bool = True
    finds: Callable[[Context], Sequence[Command]] = lambda _: ()  # for the palette, from any page


@dataclass(frozen=True, kw_only=True)
class GameViews:
    """`app/games/<id>/views.py` exports one as `VIEWS`. It names its classes `lazily`, to stay light."""

    accent: Accent = DEFAULT_ACCENT
    icon: str = "dice-multiple"
    character_pane: Callable[[Context], CharacterPane] | None = None
    character_creator: Callable[[Context], CharacterCreator] | None = None
    creature_form: Callable[[Context], CreatureForm] | None = None
    scene_widget: Callable[[Context], SceneWidget] | None = None
    second_screen_widget: Callable[[Context], SceneWidget] | None = None  # else the scene widget serves
    pages: Sequence[PageSpec] = ()  # after Characters


def lazily(target: str) -> Callable[..., Any]:
    """Stands for "module:name", which is imported when it is first called."""
    module, _, name = target.partition(":")
    return lambda *args: getattr(importlib.import_module(module), name)(*args)


@cache
def views_of(game_id: str) -> GameViews:
    package = f"app.games.{game_id}"
    if not (importlib.util.find_spec(package) and importlib.util.find_spec(f"{package}.views")):
        return GameViews()
    views: GameViews = importlib.import_module(f"{package}.views").VIEWS
    return views
