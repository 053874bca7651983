"""The print dialog. Its preview, the printer and the PDF all get the same pages."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from app.frame.context import Context
from app.printing import printer
from app.printing.choices import Choices
from app.printing.pages import Page, paginate, save_pdf, send
from app.printing.preview import Preview
from app.printing.printouts import Kind
from app.widgets.background import in_background, with_progress
from app.widgets.controls import Button, Check, Label
from app.widgets.dialogs import Dialog, accepted, ask_save_path
from app.widgets.layout import row, scrolling
from app.widgets.theme import px
from core.base.message import Msg, Refusal
from core.content.creature import Creature
from core.content.table import Table


async def open_print_dialog(
    context: Context,
    creatures: Sequence[Creature] = (),
    tables: Sequence[Table] = (),
    kind: Kind | None = None,
) -> None:
    """It starts on the given creatures, tables or kind, and otherwise on the open party's sheets."""
    dialog = PrintDialog(context, creatures, tables, kind)
    try:
        await accepted(dialog)
    finally:
        dialog.stop()


class PrintDialog(Dialog):
    def __init__(
        self, context: Context, creatures: Sequence[Creature], tables: Sequence[Table], kind: Kind | None
    ) -> None:
        choices, preview = Choices(context, creatures, tables, kind), Preview()
        side = scrolling(choices)
        side.setFixedWidth(px(250))
        super().__init__(
            context.window, Msg("print.title"), (row(side, (preview, 1), spacing=14), 1), size=(980, 860)
        )
        self._context, self.choices, self.preview = context, choices, preview
        self._task: asyncio.Task[Any] | None = None
        self.status = Label(role="muted", wrap=False)
        self.save_button = Button(Msg("print.save_pdf"), lambda: self._start(self._save), "file-pdf-box")
        self.accept_button = Button(
            Msg("print.print"), lambda: self._start(self._print), "printer", "primary"
        )
        self.buttons.insertWidget(0, Check(Msg("print.enlarge"), preview.enlarge))
        self.buttons.insertWidget(1, self.status)
        self.buttons.addWidget(self.save_button)
        self.buttons.addWidget(self.accept_button)
        choices.changed.connect(lambda: self._start(self._lay_out))
        choices.kind.setFocus()
        self._start(self._lay_out)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _start(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def explained() -> None:
            try:
                await work()
            except Refusal as refusal:
                self.problem.set_or_hide(refusal.reason)

        self.stop()
        self.problem.hide()
        if work == self._lay_out:
            self._allow_output(False)
        self._task = self._context.spawn(explained())

    def _allow_output(self, allowed: bool) -> None:
        assert self.accept_button
        self.save_button.setEnabled(allowed)
        self.accept_button.setEnabled(allowed)

    async def _lay_out(self) -> None:
        printout, language, paper = self.choices.printout(), self.choices.language.key, self.choices.paper.key
        self.status.set(Msg("print.laying_out"))
        pages: list[Page] = []
        try:
            pages = await in_background(
                lambda report: paginate(printout.sections(language), paper, lambda done: report(done, 0))
            )
        except Refusal as refusal:
            self.problem.set_or_hide(refusal.reason)
        self.preview.show_pages(pages)
        self.status.set(Msg("print.pages", n=len(pages)))
        self._allow_output(bool(pages))

    async def _save(self) -> None:
        pages, title = self.preview.pages, self.choices.title()
        path = await ask_save_path(self, Msg("print.save_pdf"), f"{title}.pdf", [Msg("print.pdf_files")])
        if path:
            await with_progress(
                self,
                Msg("print.saving"),
                lambda report: save_pdf(pages, path, title, lambda done: report(done, len(pages))),
            )
            self._context.tell(Msg("print.saved", path=str(path)))
            self.accept()

    async def _offer_pdf(self) -> None:
        offer = Dialog(self, Msg("print.print"), Label(Msg("print.no_printer")), accept=Msg("print.save_pdf"))
        assert offer.accept_button
        offer.accept_button.setFocus()
        if await accepted(offer):
            await self._save()

    async def _print(self) -> None:
        if not printer.is_installed():
            await self._offer_pdf()
            return
        job = await printer.choose_printer(self, self.preview.pages, self.choices.title())
        if job:
            device, pages = job
            await with_progress(
                self,
                Msg("print.sending"),
                lambda report: send(pages, device, lambda done: report(done, len(pages))),
            )
            self._context.tell(Msg("print.sent", n=len(pages)))
            self.accept()
