"""The users' own feats and items in the library, and the dialog that writes them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from app.frame.context import Context
from app.games.hexgrid.editors.forms import FeatForm, ItemForm, S, SourceForm
from app.widgets.controls import Button, Label
from app.widgets.dialogs import Dialog, accepted
from core.base.ids import new_id
from core.base.message import Msg, Text
from core.content.base import Origin
from core.games.hexgrid.content import FEAT, FEATS, ITEM, ITEMS, Feat, Item


def all_feats(context: Context) -> list[Feat]:
    return [*context.store.library.items(FEAT, Feat).values(), *FEATS.values()]


def all_items(context: Context) -> list[Item]:
    return [*ITEMS.values(), *context.store.library.items(ITEM, Item).values()]


async def edit_feat(context: Context, feat: Feat | None) -> Feat | None:
    """A shipped feat is edited as a copy. The result is what was saved, if anything was."""
    return await _edit(context, FEAT, feat or Feat(id="", name=Text()), FeatForm, Msg("hexgrid.editor.feat"))


async def edit_item(context: Context, item: Item | None) -> Item | None:
    return await _edit(
        context, ITEM, item or Item(id="", name=Text(), hands=1), ItemForm, Msg("hexgrid.editor.item")
    )


async def _edit(
    context: Context, kind: str, source: S, make: Callable[[S], SourceForm[S]], title: Msg
) -> S | None:
    library = context.store.library
    own = source.origin is Origin.USER
    form = make(source if own else source.model_copy(update={"id": new_id(), "origin": Origin.USER}))

    def save() -> None:
        saved = form.finished()
        context.catch_up()
        library.write(Msg("hexgrid.editor.saving", name=saved.name), {(kind, saved.id): saved})

    note = Label(Msg("hexgrid.editor.copies" if own or not source.id else "hexgrid.editor.a_copy"), "small")
    parent = QApplication.activeModalWidget() or context.window  # the bestiary's editor may be open
    dialog = Dialog(
        parent,
        title,
        (form, 1),
        note,
        accept=Msg("hexgrid.editor.save"),
        check=save,
        size=(1080, 660),
    )
    if source.id in library.ids(kind):
        label = Msg("hexgrid.sheet.remove", name=source.name)
        delete = Button(
            Msg("shell.delete"),
            partial(context.edit_library, label, {(kind, source.id): None}),
            "delete-outline",
        )
        delete.clicked.connect(dialog.reject)
        dialog.buttons.insertWidget(0, delete)
    form.name.setFocus()
    if not await accepted(dialog):
        return None
    saved = form.draft()
    context.library_was_changed()
    return saved
