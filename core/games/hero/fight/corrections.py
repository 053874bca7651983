"""The table's last word on any figure, at any time."""

from core.base.message import Msg, Text, Value
from core.dice.damage import Damage
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Amount, Choice, Option
from core.engine.roll import Roll, Selections, Selector
from core.games.hero.character.checks import effect_roll
from core.games.hero.character.describing import damage_words
from core.games.hero.character.stats import ADJUSTABLE, DEFENCES, stat_name
from core.games.hero.fight.fighter import Fighter, named, side
from core.games.hero.fight.order import LAST_SEGMENT
from core.games.hero.fight.phases import acting
from core.games.hero.fight.wounds import Blow, deal, telling_changes
from core.games.hero.state import State, Timed

ACTIONS = Actions()
_HAZARDS = {
    str(damage): damage
    for killing in (False, True)
    for damage in (Damage.of_classes(classes, killing) for classes in range(1, 19))
}


def _tell(play: Play[State], fighter: Fighter, label: Value, before: int, after: int) -> None:
    message = Msg("hero.value_corrected", name=fighter.name, label=label, before=before, after=after)
    play.log(message, Tone.CORRECTION)


@ACTIONS.correction
def set_stun(play: Play[State], figure: str, value: int) -> None:
    fighter = named(play, figure)
    value = min(value, fighter.value("STUN"))
    _tell(play, fighter, "STUN", fighter.stun, value)
    with telling_changes(play, fighter):
        fighter.condition.stun_lost = fighter.value("STUN") - value


@ACTIONS.correction
def set_body(play: Play[State], figure: str, value: int) -> None:
    fighter = named(play, figure)
    value = min(value, fighter.sheet.body)
    _tell(play, fighter, "BODY", fighter.body, value)
    with telling_changes(play, fighter):
        fighter.condition.body_lost = fighter.sheet.body - value


@ACTIONS.correction
def set_end(play: Play[State], figure: str, value: int) -> None:
    fighter = named(play, figure)
    value = min(value, fighter.value("END"))
    _tell(play, fighter, "END", fighter.end, value)
    fighter.condition.end_lost = fighter.value("END") - value


def viewpoint(state: State) -> Fighter | None:
    """The character that the opponents' distances are shown from."""
    actor = acting(state)
    if actor and actor.is_hero:
        return actor
    return max(side(state, heroes=True), key=lambda one: one.footing.place, default=None)


@ACTIONS.correction
def set_distance(play: Play[State], figure: str, value: int) -> None:
    opponent, origin = named(play, figure), viewpoint(play.state)
    if origin:
        _tell(play, opponent, Msg("hero.distance"), origin.distance_to(opponent), value)
        opponent.footing.place = origin.footing.place + value


@ACTIONS.correction
def set_state(play: Play[State], figure: str, state: str, on: bool) -> None:
    """Stunned, prone, stable or surrendered; the others can only be cleared."""
    fighter = named(play, figure)
    footing = fighter.footing
    match state:
        case "stunned":
            footing.stunned = on
        case "prone":
            footing.prone = on
        case "stable":
            fighter.condition.stable = on
        case "held":
            footing.hold = None
        case "entangled":
            footing.bonds = None
        case "blinded":
            footing.blind_for = 0
        case "surrendered":
            footing.surrendered = on
        case "spent":
            fighter.condition.spent = {}
        case "disarmed":
            footing.dropped = []
        case "effects":
            fighter.condition.effects = []
    play.log(Msg(f"hero.{'now' if on else 'no_longer'}.{state}", name=fighter.name), Tone.CORRECTION)


@ACTIONS.correction
def take_over(play: Play[State], figures: list[str], by_hand: bool) -> None:
    opponents = [one for one in side(play.state, heroes=False) if one.id in figures]
    for opponent in opponents:
        play.state.opponents[opponent.id].by_hand = by_hand
    if play.state.fight and play.state.fight.acting in figures:
        play.state.fight.overruled = False
    names = [one.name for one in opponents]
    play.log(Msg("hero.table_plays" if by_hand else "hero.app_plays", names=names), Tone.CORRECTION)


@ACTIONS.correction
def remove_opponent(play: Play[State], figure: str) -> None:
    play.log(Msg("hero.leaves", name=named(play, figure).name), Tone.CORRECTION)
    play.state.opponents.pop(figure, None)


@ACTIONS.correction
def add_modifier(play: Play[State], figure: str) -> None:
    """Cover, darkness, high ground: whatever the table rules."""
    fighter = named(play, figure)
    options = [
        Option(f"{stat}/{sign}", Msg(f"hero.{sign}_to", stat=stat))
        for stat in ("OCV", "DCV")
        for sign in ("bonus", "penalty")
    ]
    options.append(Option("other", Msg("hero.another_value")))
    title = Msg("hero.modifier_for", name=fighter.name)
    chosen = play.choose(Choice(key="modifier", title=title, options=options, actor=figure))
    if chosen == "other":
        options = [Option(stat, stat_name(stat)) for stat in ADJUSTABLE[2:]]
        chosen = play.choose(Choice(key="stat", title=title, options=options, actor=figure))
        options = [Option(sign, Msg(f"hero.{sign}_to", stat=chosen)) for sign in ("bonus", "penalty")]
        chosen += "/" + play.choose(Choice(key="sign", title=title, options=options, actor=figure))
    stat = next(stat for stat in ADJUSTABLE if chosen.startswith(f"{stat}/"))
    size = play.amount(Amount(key="size", title=Msg("hero.how_much"), default=2, minimum=1, maximum=99))
    turns = play.amount(Amount(key="turns", title=Msg("hero.how_long"), default=1, minimum=1, maximum=99))
    amount = size if chosen.endswith("bonus") else -size
    fighter.condition.effects.append(
        Timed(name=Text(), stat=stat, amount=amount, segments=turns * LAST_SEGMENT)
    )
    play.log(
        Msg("hero.adjusted", name=fighter.name, amount=amount, stat=stat_name(stat), n=turns),
        Tone.CORRECTION,
    )


@ACTIONS.correction
def take_damage(play: Play[State], figure: str) -> None:
    """From a fall, a trap or anything else that makes no attack."""
    fighter = named(play, figure)

    def hazard(selections: Selections) -> Roll:
        chosen = selections.among("dice", _HAZARDS, "4d6N")
        title = Msg("hero.roll_hazard", name=fighter.name, dice=damage_words(_HAZARDS[chosen]))
        roll = effect_roll("hazard", fighter, title, _HAZARDS[chosen])
        dice = [Option(key, damage_words(damage)) for key, damage in _HAZARDS.items()]
        defences = [Option(one, one) for one in DEFENCES]
        roll.by_app = False
        roll.selectors = [
            Selector("dice", Msg("hero.damage"), dice, chosen),
            Selector("defence", Msg("hero.defence"), defences, selections.among("defence", DEFENCES, "PD")),
        ]
        return roll

    rolled = play.roll(hazard)
    defence = next(one for one in DEFENCES if one == rolled.selected("defence"))
    deal(play, [fighter], Blow(_HAZARDS[rolled.selected("dice")], defence), rolled)
