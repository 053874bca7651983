"""The list of backups."""

from collections.abc import Awaitable, Callable

from PySide6.QtWidgets import QListWidget
from shiboken6 import isValid

from app.frame.context import Context
from app.shell.safekeeping import describe
from app.widgets.background import in_background, with_progress
from app.widgets.controls import Button, Label
from app.widgets.dialogs import Dialog, accepted
from app.widgets.live import named
from app.wording import say
from core.base.message import Msg
from core.saves.soundness import reads_whole
from core.storage.backups import Backup, Reason, back_up, backups


class BackupsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        title = Msg("shell.backups_title")
        self.list = named(QListWidget(), title)
        self.list.setWordWrap(True)
        help_text = Label(Msg("shell.backups_help", path=str(context.store.folder / "backups")), "muted")
        super().__init__(
            context.window, title, help_text, self.list, accept=Msg("shell.restore"), size=(640, 520)
        )
        self._folder = context.store.folder
        self.backups: list[Backup] = []
        self.buttons.insertWidget(
            0, Button(Msg("shell.back_up_now"), lambda: context.spawn(self._back_up()), "content-save")
        )
        self.list.currentRowChanged.connect(self._allow_restoring)

    async def load(self) -> None:
        folder = self._folder
        found = await in_background(lambda _: [(backup, backup.party_names()) for backup in backups(folder)])
        if not isValid(self):
            return
        self.backups = [backup for backup, _ in found]
        self.list.clear()
        self.list.addItems([f"{say(describe(backup))}\n{say(names)}" for backup, names in found])
        self._allow_restoring()

    async def _back_up(self) -> None:
        await with_progress(
            self, Msg("shell.back_up_now"), lambda _: back_up(self._folder, Reason.MANUAL, reads_whole)
        )
        if isValid(self):
            await self.load()

    def _allow_restoring(self) -> None:
        assert self.accept_button is not None
        self.accept_button.setEnabled(self.list.currentRow() >= 0)


async def show_backups(context: Context, restore: Callable[[Backup], Awaitable[None]]) -> None:
    dialog = BackupsDialog(context)
    await dialog.load()
    if await accepted(dialog):
        await restore(dialog.backups[dialog.list.currentRow()])
