"""Adding and editing people, threads and what is remembered."""

from collections.abc import Callable
from typing import Any, get_args

from app.frame.context import Context
from app.widgets.controls import Button, Check, Field, Label, Number, Picker
from app.widgets.dialogs import Dialog, accepted
from app.widgets.drawing_picker import ask_drawing
from app.widgets.layout import STRETCH, Item, form, row
from app.widgets.name_grammar import NameGrammar
from app.widgets.pictures import Portrait, ask_picture
from app.wording import language, say
from core.base.message import Msg, Refusal, Text, Value
from core.campaign.editing import OWN_PERSON_DRAWING, known_people
from core.campaign.state import KnownPerson, KnownThread
from core.content.drawings import emblem
from core.content.picture import PICTURE
from core.content.world import Thing, Topic
from core.engine.actions import Call
from core.engine.state import clean_name, typed_noun


async def _store(context: Context, title: Msg, call: Callable[[], Call | None], *content: Item) -> None:
    """A refusal keeps the dialog open, with what was typed."""

    def store() -> None:
        if made := call():
            context.party.do(made, title)
            context.party_changed.emit()

    await accepted(
        Dialog(
            context.window,
            title,
            Label(title, "heading"),
            *content,
            accept=Msg("shell.ok"),
            check=store,
            size=(620, 0),
        )
    )


class _Fields:
    """Only what is changed is stored, so the rest keeps its three languages."""

    def __init__(self, **texts: Text) -> None:
        self._before = {key: text.get(language()) for key, text in texts.items()}
        self.fields = {
            key: Field(Msg(f"campaign.field.{key}"), text, "") for key, text in self._before.items()
        }
        for field in self.fields.values():
            field.setCursorPosition(0)

    def rows(self) -> list[tuple[Value, Field]]:
        return [(Msg(f"campaign.field.{key}"), field) for key, field in self.fields.items()]

    def require(self, *keys: str) -> None:
        """Names the first of them that has been left empty, and puts the cursor there."""
        for key in keys:
            if not self.fields[key].text().strip():
                self.fields[key].setFocus()
                raise Refusal(Msg("shell.fill_in", field=Msg(f"campaign.field.{key}")))

    def changed(self) -> dict[str, Any]:
        return {key: field.text() for key, field in self.fields.items() if field.text() != self._before[key]}


async def add_person(context: Context) -> None:
    await edit_person(context, KnownPerson(id="", name=Text(), drawing=OWN_PERSON_DRAWING))


async def edit_person(context: Context, person: KnownPerson) -> None:
    texts = _Fields(name=person.name, description=person.description, want=person.want)
    name, portrait = texts.fields["name"], Portrait(64)
    grammar, look = NameGrammar(name), {"drawing": person.drawing, "picture": person.picture}
    grammar.gender.select(person.grammar.get("gender"))
    grammar.genitive.setText(person.grammar.get("fi", {}).get("gen", "") if person.own else "")
    before = grammar.arguments()

    def show() -> None:
        portrait.set(context.picture(look["picture"]), emblem(look["drawing"] or "", "account"))

    async def choose_drawing() -> None:
        if drawing := await ask_drawing(portrait):
            look.update(drawing=drawing, picture=None)
            show()

    async def choose_picture() -> None:
        picture = await ask_picture(portrait)
        if picture and context.edit_library(Msg("shell.new_picture"), {(PICTURE, picture.id): picture}):
            look["picture"] = picture.id
            show()

    def call() -> Call:
        fields = texts.changed() | look
        if not person.id:
            return Call("add_person", **{"name": "", **fields, **grammar.arguments()})
        if "name" in fields or grammar.arguments() != before:
            typed = typed_noun(name.text(), grammar.gender.key, grammar.genitive.text().strip(), "").grammar
            kept = (
                {}
                if "name" in fields or person.own
                else {k: v for k, v in person.grammar.items() if k != "gender"}
            )
            fields["grammar"] = {**kept, **typed}
        return Call("edit_person", person=person.id, **fields)

    show()
    pictures = row(
        portrait,
        Button(Msg("campaign.page.choose_drawing"), lambda: context.spawn(choose_drawing()), "draw"),
        Button(Msg("shell.choose_picture"), lambda: context.spawn(choose_picture()), "image-outline"),
        STRETCH,
    )
    first, *rest = texts.rows()
    title = Msg("campaign.page.edit_person" if person.id else "campaign.add.person")
    await _store(context, title, call, form((first[0], row((name, 1), grammar)), *rest), pictures)


async def add_thread(context: Context) -> None:
    if len(known_people(context.party.state)) < 2:
        # The table's own questions can make up the people as well.
        if context.do(Call("ask_for_thread"), Msg("campaign.add.thread")):
            context.show_page("table")
        return
    nothing = Thing(name=Text())
    await edit_thread(
        context,
        KnownThread(id="", name=Text(), goal=Text(), patron="", opponent="", place=nothing, prize=nothing),
    )


async def edit_thread(context: Context, thread: KnownThread) -> None:
    named = {"name": thread.name} if thread.id else {}
    texts = _Fields(
        **named, goal=thread.goal, stakes=thread.stakes, place=thread.place.name, prize=thread.prize.name
    )
    people = [(one.id, one.name) for one in known_people(context.party.state)]
    parts = {part: Picker(Msg(f"campaign.field.{part}"), people) for part in ("patron", "opponent")}
    parts["patron"].select(thread.patron)
    parts["opponent"].select(thread.opponent or people[-1][0])
    size = Number(Msg("campaign.field.clock_size"), 2, 12, thread.clock_size)

    def call() -> Call:
        needed = (*named, "goal", "place", "prize")
        texts.require(*(key for key in needed if not thread.id or key in texts.changed()))
        fields = (
            texts.changed()
            | {part: picker.key for part, picker in parts.items()}
            | {"clock_size": size.value()}
        )
        if not thread.id:
            return Call("add_thread", **fields)
        things = {
            part: {"name": clean_name(str(fields[part]))} for part in ("place", "prize") if part in fields
        }
        return Call("edit_thread", thread=thread.id, **(fields | things))

    pickers = ((Msg(f"campaign.field.{part}"), picker) for part, picker in parts.items())
    title = Msg("campaign.page.edit_thread" if thread.id else "campaign.add.thread")
    await _store(
        context, title, call, form(*texts.rows(), *pickers, (Msg("campaign.field.clock_size"), size))
    )


async def add_fact(context: Context) -> None:
    field = Field(Msg("campaign.field.reminder"))
    await _store(
        context, Msg("campaign.page.add_fact"), lambda: Call("add_fact", reminder=field.text()), field
    )


async def edit_fact(context: Context, fact: str) -> None:
    before = say(context.party.state.facts[fact].reminder)
    field, forget = Field(Msg("campaign.field.reminder"), before), Check(Msg("campaign.page.forget"))
    field.setCursorPosition(0)

    def call() -> Call | None:
        if not forget.isChecked() and field.text() == before:
            return None
        return Call("edit_fact", fact=fact, reminder=None if forget.isChecked() else field.text())

    await _store(context, Msg("campaign.page.edit_fact"), call, field, forget)


async def veto_topics(context: Context) -> None:
    boxes = {topic: Check(Msg(f"campaign.topic.{topic}")) for topic in get_args(Topic)}
    for topic in context.party.state.campaign.vetoed:
        boxes[topic].setChecked(True)

    def call() -> Call:
        return Call("veto_topics", topics=[topic for topic, box in boxes.items() if box.isChecked()])

    await _store(
        context,
        Msg("campaign.page.topics"),
        call,
        Label(Msg("campaign.page.topics.help"), "muted"),
        *boxes.values(),
    )
