"""Uses the real window as a player does: by keys and by the mouse."""

import asyncio
import time
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QWidget,
)

from app.shell.window import MainWindow
from tests.app.ink import painted_words, squeezed


class Driver:
    def __init__(self, folder, language="en", seed=1):
        self.folder = folder
        self.language = language
        self.dice = Random(seed)
        self.window = None

    def launch(self, wait=True):
        self.window = MainWindow(self.folder, self.language)
        # The offscreen platform has a small screen, which the window would shrink to.
        self.window.resize(1280, 720)
        self.window.show()
        self.opening = asyncio.ensure_future(self.window.open_folder(self.dice))
        if wait:
            self.wait_until(self.opening.done)
            self.opening.result()
            # Tests ask for the daily check themselves.
            self.window.safekeeping._timer.stop()
            self.activate(self.window)
        return self

    def quit(self):
        if self.window:
            self.window.close()
            closing = asyncio.ensure_future(self.window.detach())
            self.wait_until(closing.done)
            closing.result()
            self.window.deleteLater()
            self.window = None
            self.settle()

    def restart(self):
        self.quit()
        return self.launch()

    def start(self, game, name="Crew", ready_made=True):
        """Make a party and open it."""
        entry = self.context.store.create(game, name, ready_made)
        assert self.context.switch_to(entry.id)
        self.settle()
        return self

    @property
    def context(self):
        return self.window.workspace.context

    @property
    def party(self):
        return self.context.party

    @property
    def state(self):
        return self.party.state

    @property
    def prompt(self):
        return self.party.position.prompt

    @property
    def page(self):
        return self.window.workspace.page

    @property
    def notice(self):
        return self.window.notice.text()

    @property
    def top(self):
        """The popup or dialog that has the input, or else the window."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def show(self, page_id):
        tab = self.window.bar.tabs.get(page_id)
        self.click(tab) if tab else self.context.show_page(page_id)
        self.settle()
        return self.page

    def press(self, *keys):
        """Each key as QKeySequence reads it: "Space", "4", "Ctrl+Z", "Return"."""
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClicks(self._focused(), character)
            else:
                QTest.sendKeyEvent(
                    QTest.KeyAction.Click,
                    self._focused(),
                    Qt.Key.Key_Agrave,
                    character,
                    Qt.KeyboardModifier.NoModifier,
                )
        self.settle()

    def roll(self, *faces):
        """Type real dice at the open question."""
        instant = len(self.prompt.all_dice) <= 2 and max(self.prompt.all_dice) <= 8
        self.type(("" if instant else " ").join(map(str, faces)))
        if not instant:
            self.press("Return")

    def click(self, target, point=None):
        """A widget, or the button or menu item whose name is, or else holds, this text."""
        top = self.top
        if isinstance(target, str) and isinstance(top, QMenu):
            action = _best(
                target, [(a.text().replace("&&", "&").partition("\t")[0], a) for a in top.actions()]
            )
            assert action.isEnabled()
            top.setActiveAction(action)
            if QApplication.activePopupWidget() is top:
                self.press("Return")
            return
        if isinstance(target, str):
            target = self.button(target)
        assert target.isVisible() and target.isEnabled()
        for area in target.window().findChildren(QScrollArea):
            if area.isAncestorOf(target) and point is None:
                area.ensureWidgetVisible(target)
        if point is None and target.inherits("QCheckBox"):
            point = QPoint(10, target.height() // 2)
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=point or target.rect().center())
        self.settle()

    def button(self, text):
        buttons = [button for button in self.top.findChildren(QAbstractButton) if button.isVisible()]
        return _best(text, [(b.accessibleName() or b.text().replace("&", ""), b) for b in buttons])

    def texts(self, root=None):
        """All that labels and accessible names say in the visible widgets."""
        visible = [widget for widget in (root or self.top).findChildren(QWidget) if widget.isVisible()]
        return [text for w in visible if (text := w.text() if isinstance(w, QLabel) else w.accessibleName())]

    def sees(self, text):
        return any(text in shown for shown in self.texts())

    def reads(self, text, root=None):
        """Stricter than `sees`: the words are painted, and have not scrolled out of sight."""
        return (root or self.top).isVisible() and squeezed(text) in painted_words(root or self.top)

    def settle(self):
        for _ in range(4):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition, seconds=90):
        for _ in range(seconds * 200):
            self.settle()
            if condition():
                return
            time.sleep(0.005)  # unlike qWait, this lets worker threads run
        raise TimeoutError

    def wait_for_dialog(self, kind=QWidget):
        self.wait_until(lambda: isinstance(QApplication.activeModalWidget(), kind))
        return self.activate(QApplication.activeModalWidget())

    def wait_for_tasks(self):
        self.wait_until(lambda: not self.context.tasks)

    def choose_file(self, path):
        """Answer the file dialog that is about to open."""
        field = self.wait_for_dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def activate(self, window):
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        self.settle()
        return window

    def screenshot(self, path):
        QTest.qWait(300)
        self.top.grab().save(str(path))

    def _focused(self):
        top = self.top
        if not top.isActiveWindow() and not QApplication.activePopupWidget():
            self.activate(top)
        return top.focusWidget() or top


def _best(text, named):
    matches = [thing for name, thing in named if name == text] or [
        thing for name, thing in named if text in name
    ]
    assert matches, f"no {text!r} among {[name for name, _ in named]}"
    return matches[0]
