"""What every game with a world must do in a campaign, the test game included."""

import json
from contextlib import suppress
from random import Random

import pytest

from app.wording import Wording
from core.base.message import Refusal
from core.campaign.checking import mistakes
from core.campaign.editing import known_people
from core.campaign.rehearsal import Rehearsal
from core.campaign.verbs import verbs_of
from core.content.creature import shipped_creatures
from core.content.worlds import common_scenes, has_world
from core.engine.actions import Call
from core.engine.view import view_of
from core.games import game_ids, load_game
from tests.contract.test_every_game import snapshot
from tests.playing import Table, corrections_on_offer, read_in_every_language, wander

pytestmark = pytest.mark.parametrize("game_id", [game for game in game_ids() if has_world(game)])


def test_the_scenes_for_the_tables_own_ideas_suit_the_game(game_id):
    creatures = {creature.id for creature in shipped_creatures(game_id)}
    vocabulary = verbs_of(load_game(game_id)).vocabulary
    assert not mistakes(common_scenes(), vocabulary, creatures)


def test_a_campaign_undoes_and_resumes_at_every_moment(store, game_id):
    party, rng = store.open(store.create(game_id, "Crew").id), Random(1)
    party.do(Call("start_campaign"))
    moments = {party.revision: snapshot(party)}
    for _ in range(70):
        wander(party, rng, curiosity=0.15)
        moments[party.revision] = snapshot(party)
        party = store.open(party.id)
        assert snapshot(party) == moments[party.revision]
    assert party.state.campaign.seen
    for moment in reversed(list(moments.values())[:-1]):
        party.undo()
        assert snapshot(party) == moment


@pytest.mark.parametrize("seed", range(2))
def test_a_campaign_survives_whatever_the_table_does(game_id, seed):
    table, rng = Table(game_id, seed=seed), Random(seed)
    table.do(Call("start_campaign"))
    for turn in range(250):
        with suppress(Refusal):
            if turn % 12 == 11:
                table.do(rng.choice(corrections_on_offer(table.position, rng)))
            else:
                wander(table, rng, curiosity=0.2)
        position = table.position
        assert position.busy or position.steps[0].blocked is None
        assert read_in_every_language([position.overview, position.steps, position.prompt, table.news])


def test_the_view_names_nobody_whom_the_party_has_not_heard_of(store, game_id):
    party = store.open(store.create(game_id, "Crew").id)
    party.do(Call("start_campaign"))
    for _ in range(25):
        party.proceed()
    known = {person.id for person in known_people(party.state)}
    secret = [person for person in party.state.people.values() if person.id not in known and person.epilogue]
    shown = json.dumps(view_of(party.moment, Wording("en").say), ensure_ascii=False)
    assert known and not [person.id for person in secret if f'"person:{person.id}"' in shown]


class Watchful(Rehearsal):
    def take(self, step):
        gone = {key for key, person in self.state.people.items() if person.gone}
        before = self.state.stage
        super().take(step)
        if self.state.stage and self.state.stage is not before:
            assert not gone.intersection(self.state.stage.shown)


def test_a_rehearsal_ends_and_casts_nobody_who_is_gone(game_id):
    script = Watchful(load_game(game_id), seed=1).play(party=3)
    written = [scene.id for scene in script.scenes if scene.slot != "encounter"]
    assert script.ending and script.epilogue and len(written) == len(set(written))
    assert read_in_every_language([script.parts, script.epilogue])
