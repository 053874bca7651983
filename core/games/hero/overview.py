"""The cards on the table."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge, Overview, Tale
from core.games.hero.character.describing import facts, manoeuvre_words, signed
from core.games.hero.character.purse import funds
from core.games.hero.character.stats import LIMIT, stat_name
from core.games.hero.content import MAX_MONEY
from core.games.hero.fight.corrections import viewpoint
from core.games.hero.fight.course import MAX_DISTANCE
from core.games.hero.fight.defending import best_defences, why_not_abort
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.fight.order import LAST_SEGMENT
from core.games.hero.scenes.journey import SCENES_A_SESSION
from core.games.hero.state import Opponent, State

_SHORT_NAME = 12  # letters that fit beside a distance


def overview(state: State) -> Overview:
    origin = viewpoint(state)
    standing_first = sorted(side(state, heroes=False), key=lambda one: not one.conscious)
    return Overview(
        title=_title(state),
        icon="compass-rose",
        tale=Tale(drawing="horizon-road") if any(state.story) and not state.fight else None,
        story=[text for text in state.story if text],
        progress=None
        if state.fight
        else Gauge(Msg("hero.scenes"), min(state.scenes, SCENES_A_SESSION), SCENES_A_SESSION),
        party=[_figure(one, None) for one in side(state, heroes=True)],
        scene=[_figure(one, origin) for one in standing_first],
        purse=[] if state.fight or not state.playing() else [_purse(state)],
    )


def _purse(state: State) -> Gauge:
    return Gauge(Msg("hero.purse"), funds(state), None, Call("set_purse"), (0, MAX_MONEY))


def _title(state: State) -> Msg:
    if state.fight is None and state.running:
        return Msg("hero.on_the_road.evening", number=state.running.number)
    if state.fight is None:
        return Msg("hero.on_the_road", session=state.session)
    if state.switches.simple_order:
        return Msg("hero.fight_round", round=state.fight.turn)
    return Msg("hero.fight_segment", turn=state.fight.turn, segment=state.fight.segment)


def menu(state: State, figure: str | None) -> Iterator[Step]:
    if figure is None:
        yield from _party_menu(state)
    for fighter in (*side(state, heroes=True), *side(state, heroes=False)):
        if fighter.id == figure:
            yield from _menu(fighter)


def _party_menu(state: State) -> Iterator[Step]:
    if state.playing():
        yield Step(Msg("hero.award_experience"), Call("award_experience"), icon="school")
    if state.fight:
        by_hand = not all(one.by_hand for one in state.opponents.values())
        call = Call("take_over", figures=list(state.opponents), by_hand=by_hand)
        yield Step(Msg("hero.take_over_all" if by_hand else "hero.hand_back_all"), call, icon="account-edit")
        yield Step(Msg("hero.end_fight"), Call("end_fight"), icon="flag-variant")


def _figure(fighter: Fighter, origin: Fighter | None) -> Figure:
    who, fight = fighter.who, fighter.state.fight
    stun, body = fighter.value("STUN"), fighter.sheet.body
    gauges = [
        Gauge(Msg("hero.stun"), fighter.stun, stun, Call("set_stun", figure=who.id), (-LIMIT, stun)),
        Gauge(Msg("hero.body"), fighter.body, body, Call("set_body", figure=who.id), (-body, body)),
    ]
    if fight and fighter.is_hero and fighter.state.switches.endurance:
        gauges.append(
            Gauge(Msg("hero.end"), fighter.end, fighter.value("END"), Call("set_end", figure=who.id))
        )
    if origin and fight and fight.distance is not None and fighter.conscious:
        call = Call("set_distance", figure=who.id)
        label = Msg("hero.metres_from", name=_shortened(origin))
        gauges.append(Gauge(label, origin.distance_to(fighter), None, call, (0, MAX_DISTANCE)))
    values = {
        "OCV": fighter.combat_value("OCV").total,
        "DCV": fighter.dcv().total,
        "SPD": fighter.value("SPD"),
    }
    return Figure(
        id=who.id,
        name=fighter.name,
        caption=facts(*(Msg("hero.term", label=label, amount=amount) for label, amount in values.items())),
        description=who.description if isinstance(who, Opponent) else "",
        icon=who.icon if isinstance(who, Opponent) else _icon(fighter),
        drawing=who.drawing if isinstance(who, Opponent) else "",
        picture=who.picture if isinstance(who, Opponent) else who.portrait,
        gauges=gauges,
        badges=list(badges(fighter)),
        active=fight is not None and fight.acting == who.id,
        down=not fighter.able,
    )


def _shortened(hero: Fighter) -> Value:
    name = hero.name.get("en")
    return f"{name[: _SHORT_NAME - 1]}…" if len(name) > _SHORT_NAME else hero.name


def _icon(hero: Fighter) -> str:
    sheet = hero.sheet
    if sheet.powers:
        return "wizard-hat"
    if sheet.arts:
        return "karate"
    return "bow-arrow" if sheet.weapons and sheet.weapons[0].ranged else "sword"


def _states(fighter: Fighter) -> dict[str, tuple[bool, str]]:
    footing = fighter.footing
    return {
        "unconscious": (not fighter.conscious, "sleep"),
        "dying": (fighter.dying, "water"),
        "stable": (fighter.condition.stable and fighter.body <= 0, "bandage"),
        "stunned": (footing.stunned, "star-four-points"),
        "prone": (footing.prone and fighter.conscious, "arrow-down-bold"),
        "held": (fighter.holder is not None, "link-variant"),
        "entangled": (footing.bonds is not None, "spider-web"),
        "blinded": (footing.blind_for > 0, "eye-off"),
        "surprised": (footing.surprised, "alert"),
        "daunted": (footing.daunted > 0, "emoticon-frown-outline"),
        "surrendered": (footing.surrendered, "flag-outline"),
        "holding": (footing.holding, "pause-circle-outline"),
        "disarmed": (bool(footing.dropped), "hand-back-right"),
        "aborted": (footing.aborted, "timer-sand"),
    }


def badges(fighter: Fighter) -> Iterator[Badge]:
    if fighter.dead:
        yield Badge(Msg("hero.is.dead", name=fighter.name), "skull", Tone.BAD)
        return
    if isinstance(fighter.who, Opponent) and fighter.who.leads:
        yield Badge(Msg("hero.is.leader"), "crown")
    for state, (on, icon) in _states(fighter).items():
        if on:
            yield Badge(
                Msg(f"hero.is.{state}", name=fighter.name),
                icon,
                Tone.PLAIN if state in ("stable", "aborted", "holding") else Tone.BAD,
            )
    stance = fighter.footing.stance
    if stance.guard or stance.dcv or stance.halves_dcv:
        yield Badge(stance.name, "shield" if stance.guard else "sword-cross")
    if fighter.footing.aimed:
        yield Badge(Msg("hero.is.aimed"), "target")
    for effect in fighter.condition.effects:
        what = signed(stat_name(effect.stat), effect.amount) if effect.stat else effect.name
        left = Msg("hero.turns", n=max(-(-effect.segments // LAST_SEGMENT), 1))
        yield Badge(facts(what, left), "creation", Tone.GOOD if effect.amount > 0 else Tone.BAD)
    if isinstance(fighter.who, Opponent) and not fighter.by_app:
        yield Badge(Msg("hero.is.by_hand"), "account-edit")


def _menu(fighter: Fighter) -> Iterator[Step]:
    who, figure, fighting = fighter.who, fighter.id, fighter.state.fight is not None
    if not fighter.dead:
        for one in best_defences(fighter) if fighting else ():
            call = Call("abort", fighter=figure, manoeuvre=one.id)
            label = Msg("hero.abort_to", manoeuvre=one.name)
            yield Step(label, call, manoeuvre_words(one), "shield", why_not_abort(fighter))
        if fighter.is_hero:
            yield Step(Msg("hero.skill_roll"), Call("skill_roll", fighter=figure), icon="dice-multiple")
        yield Step(Msg("hero.take_damage"), Call("take_damage", figure=figure), icon="flash")
        yield Step(Msg("hero.add_modifier"), Call("add_modifier", figure=figure), icon="plus-minus-variant")
        yield from _state_steps(fighter, fighting)
    if isinstance(who, Opponent):
        call = Call("take_over", figures=[figure], by_hand=fighter.by_app)
        yield Step(Msg("hero.take_over" if fighter.by_app else "hero.hand_back"), call, icon="account-edit")
        yield Step(Msg("hero.remove_opponent"), Call("remove_opponent", figure=figure), icon="delete")


def _state_steps(fighter: Fighter, fighting: bool) -> Iterator[Step]:
    states = _states(fighter) | {"effects": (bool(fighter.condition.effects), "creation")}
    states["spent"] = (bool(fighter.condition.spent), "battery-charging")
    can_be_set = {
        "stunned": fighting,
        "prone": fighting,
        "stable": fighter.dying,
        "surrendered": not fighter.is_hero,
    }
    for state in (
        "stunned",
        "prone",
        "stable",
        "surrendered",
        "held",
        "entangled",
        "blinded",
        "disarmed",
        "effects",
        "spent",
    ):
        on, icon = states[state]
        if on or can_be_set.get(state):
            label = Msg(f"hero.{'no_longer' if on else 'now'}.{state}", name=fighter.name)
            yield Step(label, Call("set_state", figure=fighter.id, state=state, on=not on), icon=icon)
