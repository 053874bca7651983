"""A small world with a thread at every site, and a crew played to a chosen moment in it."""

from app.wording import say
from core.campaign.state import Fact
from core.content.world import WORLD, World
from core.engine.actions import Call
from core.engine.shelf import HeldShelf
from core.games.hexgrid.scenes.voyage.chart import hex_at
from tests.playing import Table

SITES = {"near": "ebb_bank", "middle": "belvedere", "far": "captains_rest"}
HOME, OFF_HOME = hex_at(1, 3), hex_at(2, 3)


def _scene(key, slot, **more):
    choices = [{"label": "Go on", "success": {"text": "You go on."}}]
    return {"id": key, "slot": slot, "title": key, "text": "Aboard {ship:the}.", "choice": choices, **more}


def small_world():
    things = {"patron": "olga", "opponent": "dario", "place": {"name": "Place"}, "prize": {"name": "Prize"}}
    return World.model_validate(
        {
            "format": 1,
            "id": "small",
            "game": "hexgrid",
            "name": "Small",
            "evening": ["opening", "road", "encounter", "turn", "road", "climax"],
            "person": [{"id": key, "name": key.title()} for key in ("olga", "dario", "leandro", "severa")],
            "thread": [
                {
                    "id": key,
                    "name": key,
                    "goal": key,
                    "site": site,
                    "act": 1 if key == "far" else None,
                    **things,
                }
                for key, site in SITES.items()
            ],
            "scene": [
                *(
                    _scene(f"{k}_{slot}", slot, thread=k)
                    for k in SITES
                    for slot in ("opening", "turn", "climax")
                ),
                *(_scene(f"road_{n}", "road") for n in range(6)),
                _scene("navy_scene", "road", early=True, needs=["game:navy_near"]),
            ],
        }
    )


def begun(seed=1):
    table = Table("hexgrid", seed=seed, shelf=HeldShelf({(WORLD, "small"): small_world()}))
    table.do(Call("start_campaign", world="small"))
    return table


def until(party, action):
    """Fights on the way are won at once."""
    for _ in range(200):
        if party.state.encounter and not party.position.busy:
            party.do(Call("win"))
        elif not party.position.busy and party.position.steps[0].call.action == action:
            return party
        else:
            party.proceed()
    raise AssertionError(f"never came to {action}")


def at_the_helm(thread="far", party=None):
    party = until(party or begun(), "pick_thread")
    party.do(Call("pick_thread", thread=thread))
    return until(party, "sail")


def changed(table, facts=(), **voyage):
    """The same table with these upgrades, and these fields of its voyage."""
    state = table.state.model_copy(deep=True)
    state.voyage = state.voyage.model_copy(update=voyage)
    state.facts.update({fact: Fact(evening=1) for fact in facts})
    return Table("hexgrid", state, shelf=table.shelf)


def told(table):
    return " ".join(say(event.message) for event in table.news)
