"""Keeps widgets in step with the language, the theme and the zoom, with no restart and no rebuild."""

from collections.abc import Callable
from html import escape
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.wording import say
from core.base.message import Value

Q = TypeVar("Q", bound=QObject)
W = TypeVar("W", bound=QWidget)

_followers: WeakKeyDictionary[QObject, dict[str, Callable[[Any], object]]] = WeakKeyDictionary()


def follow(target: Q, aspect: str, apply: Callable[[Q], object]) -> Q:
    """Run `apply` now and after each change of look. It replaces an earlier one for the same aspect.

    Use its argument: a function that holds the target would keep it alive.
    """
    _followers.setdefault(target, {})[aspect] = apply
    apply(target)
    return target


def worded(target: Q, setter: str, value: Value) -> Q:
    """As in `worded(field, "setPlaceholderText", Msg(...))`."""
    return follow(target, setter, lambda follower: getattr(follower, setter)(say(value)))


def named(widget: W, name: Value) -> W:
    """Give a control its accessible name."""
    return worded(widget, "setAccessibleName", name)


def tipped(widget: W, tip: Value) -> W:
    return follow(widget, "tip", lambda follower: set_tip(follower, say(tip)))


def set_tip(widget: QWidget, tip: str) -> None:
    # With no description of its own, Qt would hand a screen reader the tooltip's markup.
    widget.setToolTip(plain_tip(tip))
    if tip != widget.accessibleDescription():
        widget.setAccessibleDescription(tip)


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it, wherever the focus is."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def plain_tip(text: str) -> str:
    # Qt guesses whether a tooltip is markup, so it is always given some.
    return f"<qt>{escape(text)}</qt>".replace("\n", "<br>") if text else ""


def no_mnemonic(text: str) -> str:
    """Text for a button, a tab or a menu, where Qt would swallow an ampersand."""
    return text.replace("&", "&&")


def reapply() -> None:
    for target, aspects in list(_followers.items()):
        if isValid(target):
            for apply in list(aspects.values()):
                apply(target)
