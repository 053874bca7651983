"""A death, played as a scene: last words, a newcomer, and who inherits."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.prompts import Choice, Option, Question
from core.engine.state import Status
from core.games.hackd6.character.creation import party_level
from core.games.hackd6.character.model import Character
from core.games.hackd6.state import State, Table

ACTIONS = Actions()


def to_mourn(state: State) -> Character | None:
    """A farewell waits for the fight to end."""
    dead = (state.characters.get(key) for key in ([] if state.fight else state.unmourned))
    return next((one for one in dead if one and one.status is Status.DEAD), None)


def farewell_step(dead: Character) -> Step:
    call = Call("bid_farewell", character=dead.id)
    return Step(Msg("hackd6.farewell.step", name=dead.noun), call, icon="candle")


@ACTIONS.correction
def bid_farewell(play: Table, character: str) -> None:
    state = play.state
    dead = state.character(character)
    if dead.status is not Status.DEAD:
        raise Refusal(Msg("hackd6.why.not_now"))
    play.needs(lambda: character in state.characters and dead.status is Status.DEAD)
    play.log(Msg("hackd6.farewell.title", name=dead.noun), Tone.SCENE)
    play.log(Msg("hackd6.farewell.setting", name=dead.noun), Tone.STORY)
    title, example = Msg("hackd6.farewell.ask_words", name=dead.noun), Msg("hackd6.farewell.words_example")
    words = play.text(Question(key="last_words", title=title, placeholder=example))
    if words:
        play.log(Msg("hackd6.farewell.words", name=dead.noun, words=words), Tone.STORY)
    _fill_the_seat(play, dead)
    _bequeath(play, dead)
    dead.last_words = words
    state.unmourned = [key for key in state.unmourned if key != character]


def _fill_the_seat(play: Table, dead: Character) -> None:
    state = play.state
    level = party_level(state.characters.values())
    options = [
        Option("random", Msg("hackd6.farewell.stranger"), Msg("hackd6.farewell.stranger_hint", level=level)),
        Option("own", Msg("hackd6.farewell.own"), Msg("hackd6.farewell.own_hint", level=level)),
    ]
    if (
        play.choose(Choice(key="successor", title=Msg("hackd6.farewell.who_next"), options=options))
        == "random"
    ):
        play.run(Call("add_random_character"))
        list(state.characters.values())[-1].player = dead.player


def _bequeath(play: Table, dead: Character) -> None:
    state = play.state
    if not state.playing() or not (dead.items or dead.medkits or dead.pet):
        return
    play.needs(lambda: bool(state.playing()))

    def whom() -> Choice:
        return Choice(
            key="heir",
            title=Msg("hackd6.farewell.ask_heir", name=dead.noun),
            lines=[Msg("hackd6.test.sum", terms=[[item.name for item in dead.items]])],
            options=[Option(one.id, one.name) for one in state.seated()],
        )

    heir = state.characters[play.choose(whom)]
    for item in dead.items:
        heir.receive(item)
    heir.medkits += dead.medkits
    dead.items, dead.medkits = [], 0
    play.log(Msg("hackd6.farewell.inherits", heir=heir.noun, name=dead.noun), Tone.STORY)
    if dead.pet and not heir.pet:
        heir.pet, dead.pet = dead.pet, None
        play.log(Msg("hackd6.scene.adopts", name=heir.noun, pet=heir.pet.noun), Tone.STORY)
