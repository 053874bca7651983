"""Enemies that a story names, cut to the party's measure."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from core.base.message import Msg
from core.content.creature import Creature
from core.engine.events import Tone
from core.games.hackd6.content import TRICKS, CreatureStats
from core.games.hackd6.fight.budget import Menace, budget, longest_fight, most_enemies
from core.games.hackd6.fight.course import bring
from core.games.hackd6.fight.enemy import THREAT_FROM, Enemy, Numbers
from core.games.hackd6.fight.forecast import Forecast
from core.games.hackd6.state import State, Table

# docs/balance.md shows what these come to in play.
LEADER_ROUNDS = 2.1  # that it lasts once the party turns on it
SMALL_PARTY = {1: 0.4, 2: 0.55}  # of those rounds: when one of two drops, the other seldom lasts
LEADER_BLOW = 0.23  # of a character's mean maximum HP
VETERAN_BLOW = 0.03  # more, for a party that has this many knacks each:
VETERAN_KNACKS = 6
BLOW_BY_DIFFICULTY = {"easy": 0.7, "standard": 1.0, "hard": 1.2}
CHANGE_COST = 0.2  # a step away from the bestiary's numbers is as bad as missing the budget by this share


def bring_leader(play: Table, creature: Creature, strength: float = 1) -> None:
    """It keeps its looks and its effect. Its numbers follow from the party's."""
    state, party = play.state, play.state.playing()
    leader = Enemy.of(state.new_id("e"), creature, state.switches)
    leader.trick = creature.id if creature.id in TRICKS else leader.being.value
    leader.trait, leader.armour = None, 0
    if party:
        skill = fmean(max(one.stats.values()) for one in party)
        leader.defence = max(0, min(THREAT_FROM - 2, int(skill - 3.75)))
        leader.challenge = leader.attack = leader.defence + 1
        seasoned = min(1, fmean(len(one.knacks) for one in party) / VETERAN_KNACKS)
        share = (LEADER_BLOW + VETERAN_BLOW * seasoned) * BLOW_BY_DIFFICULTY[state.switches.difficulty]
        blow = share * fmean(one.max_hp for one in party)
        leader.damage = max(2, round(blow))
        # What rounding adds to its blow comes off its staying power.
        rounds = LEADER_ROUNDS * strength * blow / leader.damage * SMALL_PARTY.get(len(party), 1)
        leader.hp = leader.max_hp = max(5, round(Forecast(state).damage_dealt(leader.defence, rounds)))
    state.enemies = {leader.id: leader, **state.enemies}
    trick = TRICKS[leader.trick]
    rule = Msg("hackd6.trick.named", trick=trick.name, rule=trick.rule)
    play.log(Msg("hackd6.trick.leads", enemy=leader.noun.counted(1)), Tone.STORY, rule)


def bring_to_measure(
    state: State, foes: Sequence[Creature], menace: Menace, strength: float = 1
) -> list[tuple[Creature, int]]:
    """As many of each as the budget allows: younger or fiercer ones where the bestiary's would not do."""
    foes = foes[: max(1, len(state.playing()) // 2)]  # even one of each would swamp a small party
    # A group's cost grows with the square of its size, and so does that of several groups together.
    groups = [_fitted(state, foe, menace, strength / len(foes) ** 2, len(foes)) for foe in foes]
    for creature, count in groups:
        bring(state, creature, count)
    return groups


def _fitted(state: State, foe: Creature, menace: Menace, share: float, kinds: int) -> tuple[Creature, int]:
    forecast, wanted = Forecast(state), budget(state, menace) * share
    most, longest = max(1, most_enemies(state, menace) // kinds), longest_fight(state, menace) / kinds
    versions = list(_versions(foe))
    fits = [
        (abs(cost - wanted) / wanted + CHANGE_COST * changes, version, count)
        for changes, version in versions
        for count, _, cost in forecast.groups(
            Numbers.of(version.challenge, CreatureStats.checked(version.stats), state.switches), most, longest
        )
    ]
    return min(fits, key=lambda fit: fit[0])[1:] if fits else (versions[0][1], 1)


def _versions(foe: Creature) -> Iterator[tuple[float, Creature]]:
    """From the mildest up, each with how far it is from the bestiary's."""
    rating, own = int(foe.challenge or 0), CreatureStats.checked(foe.stats)
    for challenge in range(THREAT_FROM):
        for enhanced in (False, True):
            plain = {"attack": None, "defence": None, "hp": None, "armour": 0, "enhanced": enhanced}
            changes = abs(challenge - rating) + (enhanced != own.enhanced) + bool(own.armour)
            yield changes + 0.1, foe.model_copy(update={"challenge": challenge, "stats": foe.stats | plain})
    if rating < THREAT_FROM:
        yield 0, foe
