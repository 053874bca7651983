"""Rolling on any table, at any time."""

from core.base.message import Msg
from core.engine.actions import Actions, Call
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.state import AnyState
from core.tables.rolling import roll_on

ACTIONS = Actions()

FIGHT_OFFER = "table_fight"  # the key of its prompt


@ACTIONS.correction
def roll_table(play: Play[AnyState], table: str, by_app: bool = False) -> None:
    creatures = roll_on(play, table, by_app).creatures
    if not creatures:
        return
    offer = Choice(
        key=FIGHT_OFFER,
        title=Msg("tables.fight_offer"),
        lines=[
            Msg("tables.creature_count", name=creature.name, count=count) for creature, count in creatures
        ],
        options=[Option("fight", Msg("tables.fight")), Option("leave", Msg("tables.no_fight"))],
    )
    if play.choose(offer) == "fight":
        for creature, count in creatures:
            play.run(Call("add_creature", creature=creature.as_json(), count=count))
