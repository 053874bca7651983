"""What the table can do next. The first step is the highlighted one."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.actions import Call, Step
from core.games.hero.character.describing import manoeuvre_words
from core.games.hero.character.editing import TAKE_FIFTH, lower_than_in_file
from core.games.hero.character.skills import paramedics
from core.games.hero.content import standard_manoeuvres
from core.games.hero.fight.choosing import can_attack, reaches_with, words_in_use
from core.games.hero.fight.course import is_lost, is_won
from core.games.hero.fight.defending import defences_of
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.fight.morale import dauntable
from core.games.hero.fight.moving import stride
from core.games.hero.fight.phases import acting, holders
from core.games.hero.fight.plans import REACH, attacks_of
from core.games.hero.fight.spells import using
from core.games.hero.fight.tactics import threats
from core.games.hero.scenes.journey import SCENES_A_SESSION, needs_rest, why_not_rest
from core.games.hero.scenes.market import market_steps
from core.games.hero.scenes.wayside import wayside_steps
from core.games.hero.state import Fight, State

# Past this many turns, or rounds in simple order, nobody is winning and breaking off is highlighted.
_STALEMATE = {False: 12, True: 36}
_READY_MADE = Step(Msg("hero.ready_made"), Call("ready_made"), icon="account-group")


def steps(state: State) -> Iterator[Step]:
    if state.fight:
        yield from _in_a_fight(state, state.fight)
    elif state.playing():
        yield from _between_fights(state)
    else:
        yield _READY_MADE


def _between_fights(state: State) -> Iterator[Step]:
    heroes = side(state, heroes=True)
    for patient in (one for one in heroes if one.dying):
        medic = max(heroes, key=lambda one: (one.conscious, paramedics(one).total))
        yield _first_aid(medic, patient, opens=True)
    if state.wayside:
        yield from wayside_steps(state)
    elif not state.running:
        yield from _on_the_road(state)
    elif not any(one.dying for one in heroes):
        yield Step(Msg("hero.lie_up"), Call("lie_up"), Msg("hero.lie_up.hint"), "bed")  # nobody is conscious
    yield from pastimes(state)


def _on_the_road(state: State) -> Iterator[Step]:
    explore = Step(Msg("hero.explore"), Call("explore"), Msg("hero.explore.hint"), "compass")
    rest = Step(Msg("hero.rest"), Call("rest"), Msg("hero.rest.hint"), "bed", why_not_rest(state))
    close = Step(Msg("hero.end_session"), Call("end_session"), icon="flag-checkered")
    if any(needs_rest(one) or not one.conscious for one in side(state, heroes=True)):
        yield from (rest, explore, close)
    elif state.scenes >= SCENES_A_SESSION:
        yield from (close, explore, rest)
    else:
        yield from (explore, rest, close)
    yield from market_steps(state)


def pastimes(state: State) -> Iterator[Step]:
    """What can be done between any two scenes."""
    heroes = side(state, heroes=True)
    if notice := next(filter(None, (lower_than_in_file(one, state) for one in state.playing())), None):
        yield Step(Msg("hero.use_fifth"), TAKE_FIFTH, notice, "alert-outline")
    for one in (one for one in state.playing() if one.unspent > 0):
        label, call = Msg("hero.named", name=one.noun), Call("spend_experience", character=one.id)
        yield Step(
            label, call, Msg("hero.cost", points=one.unspent), "school", group=Msg("hero.spend_experience")
        )
    for hero in heroes:
        yield _skill_roll(hero, hero.name, Msg("hero.skill_roll"))
    for hero in (one for one in heroes if one.able):
        for power in hero.sheet.powers:
            call = Call("use_power", fighter=hero.id, power=power.id)
            words, blocked = words_in_use(hero, power), hero.why_not_use(power)
            yield Step(using(hero, power), call, words, "auto-fix", blocked, Msg("hero.spells"))


def _in_a_fight(state: State, fight: Fight) -> Iterator[Step]:
    actor = acting(state)
    stalemate = fight.turn > _STALEMATE[state.switches.simple_order]
    end = Step(Msg("hero.end_fight"), Call("end_fight"), Msg("hero.end_fight.hint"), "flag-variant")
    if not state.playing():
        yield from (end, _READY_MADE)
    elif is_won(state) or is_lost(state):
        end.automatic = True
        yield end
    elif fight.distance is None:
        yield Step(Msg("hero.face_off"), Call("face_off"), icon="map-marker-distance", opens=True)
        end.label = Msg("hero.avoid_fight")
        yield end
        yield from (_skill_roll(one, one.name, Msg("hero.skill_roll")) for one in side(state, heroes=True))
    elif stalemate and actor is None and not any(one.able for one in side(state, heroes=True)):
        yield from (end, Step(Msg("hero.go_on"), Call("advance"), icon="skip-next"))
    elif actor is None:
        yield Step(Msg("hero.go_on"), Call("advance"), icon="skip-next", automatic=True)
    elif actor.by_app:
        call = Call("opponent_acts", fighter=actor.id)
        yield Step(Msg("hero.phase_of", name=actor.name), call, icon="robot", automatic=True)
    elif stalemate:
        yield end
        yield from _in_a_phase(actor)
    else:
        yield from _in_a_phase(actor)
        end.group = Msg("hero.other_actions")
        yield end


def _in_a_phase(actor: Fighter) -> Iterator[Step]:
    standard, more = standard_manoeuvres(), Msg("hero.other_actions")

    def call(action: str, **args: str) -> Call:
        return Call(action, fighter=actor.id, **args)

    held = Msg("hero.is_held") if actor.restrained else None
    armed = can_attack(actor)
    close_in = Step(Msg("hero.close_in"), call("close_in"), Msg("hero.metres", metres=stride(actor)), "run")
    if held:
        yield Step(Msg("hero.break_free"), call("break_free"), icon="link-variant", opens=True)
    elif armed:
        yield Step(Msg("hero.attack"), call("attack"), icon="sword", opens=True)
    else:
        yield close_in
    for ready in holders(actor.state):
        act = Call("use_held_action", fighter=ready.id)
        yield Step(
            Msg("hero.acts_first", name=ready.name), act, Msg("hero.is.holding"), "pause-circle-outline"
        )
    for patient in (one for one in actor.allies() if one.dying and not held):
        yield _first_aid(actor, patient)
    if actor.footing.dropped:
        yield Step(Msg("hero.pick_up"), call("pick_up"), icon="hand-back-right", blocked=held)
    for one in defences_of(actor):
        defend = call("defend", manoeuvre=one.id)
        label = Msg("hero.named", name=one.name)
        yield Step(label, defend, manoeuvre_words(one), "shield", held, Msg("hero.defend"))
    for power in actor.sheet.powers:
        cast = call("attack", using=power.id) if power.is_attack else call("use_power", power=power.id)
        blocked = (
            held
            or actor.why_not_use(power)
            or (Msg("hero.too_far") if power.is_attack and not reaches_with(actor, power) else None)
        )
        label = Msg("hero.named", name=power.name)
        yield Step(label, cast, words_in_use(actor, power), "auto-fix", blocked, Msg("hero.spells"))
    recover, aim = standard["recover"], standard["set"]
    fresh = None if actor.condition.stun_lost or actor.condition.end_lost else Msg("hero.at_full_stun")
    if actor.footing.half_spent:
        fresh = Msg("hero.needs_whole_phase")
    yield Step(
        Msg("hero.named", name=recover.name), call("recover"), manoeuvre_words(recover), "heart-pulse", fresh
    )
    if any(one.ranged for one in attacks_of(actor)):
        yield Step(
            Msg("hero.named", name=aim.name), call("take_aim"), manoeuvre_words(aim), "target", held, more
        )
    if armed and actor.distance_to(threats(actor)[0]) > REACH:
        close_in.group = more
        yield close_in
    yield Step(Msg("hero.back_off"), call("back_off"), close_in.hint, "run-fast", held, more)
    yield from _by_switch(actor, held, more)
    yield _skill_roll(actor, Msg("hero.skill_roll"), more)
    yield Step(Msg("hero.wait"), call("wait"), icon="timer-sand", group=more)


def _by_switch(actor: Fighter, held: Msg | None, more: Msg) -> Iterator[Step]:
    switches, footing = actor.state.switches, actor.footing
    if switches.half_phases and not footing.half_spent:
        hint = Msg("hero.half_move.hint", metres=actor.value("RUN") // 2)
        for label, away in ((Msg("hero.half_move.closer"), False), (Msg("hero.half_move.away"), True)):
            yield Step(label, Call("half_move", fighter=actor.id, away=away), hint, "walk", held, more)
    if switches.held_actions:
        hold, hint = Call("hold_action", fighter=actor.id), Msg("hero.hold.hint")
        yield Step(Msg("hero.hold"), hold, hint, "pause-circle-outline", group=more)
    if switches.presence_attacks and dauntable(actor):
        loom, hint = Call("presence_attack", fighter=actor.id), Msg("hero.presence_attack.hint")
        used = Msg("hero.once_a_fight") if footing.has_daunted else None
        yield Step(Msg("hero.presence_attack"), loom, hint, "bullhorn-outline", used, more)


def _first_aid(medic: Fighter, patient: Fighter, opens: bool = False) -> Step:
    call = Call("first_aid", fighter=medic.id, patient=patient.id)
    label = Msg("hero.tend", name=patient.name)
    return Step(label, call, paramedics(medic).as_roll(), "medical-bag", opens=opens)


def _skill_roll(fighter: Fighter, label: Value, group: Msg) -> Step:
    call = Call("skill_roll", fighter=fighter.id)
    return Step(Msg("hero.named", name=label), call, icon="dice-multiple", group=group)
