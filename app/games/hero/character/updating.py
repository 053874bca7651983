"""Takes a newer Hero Designer file into a character who is already in the party."""

from app.frame.context import Context
from app.widgets.background import in_background
from app.widgets.controls import Label
from app.widgets.dialogs import Dialog, accepted, ask_files
from app.widgets.layout import STRETCH, column, scrolling
from core.base.message import Msg, Refusal
from core.engine.actions import Call
from core.exchange.importer import file_bytes, file_name
from core.games.hero.character.hdc.reader import read_character
from core.games.hero.state import Character


async def update_from_file(context: Context, character: Character) -> None:
    party, filters = context.party, [Msg("hero.update.filter"), Msg("importing.filter.all")]
    paths = await ask_files(context.window, Msg("hero.update_from_file"), [*filters])
    if not paths:
        return
    imported = await in_background(lambda _: read_character(file_bytes(paths[0])))
    if imported is None:
        raise Refusal(Msg("hero.update.not_a_sheet", file=file_name(paths[0])))
    title = Msg("hero.update.title", name=character.noun)
    warnings = scrolling(column(*(Label(one, "small") for one in imported.warnings), STRETCH, spacing=4))
    dialog = Dialog(
        context.window,
        title,
        Label(title, "heading"),
        Label(Msg("hero.update.keeps", name=imported.character.name)),
        (warnings, 1),
        accept=Msg("hero.update.accept"),
        size=(560, 420 if imported.warnings else 200),
    )
    if await accepted(dialog) and context.open_party is party:
        context.do(Call("update_character", character=character.id, newer=imported.character.as_json()))
