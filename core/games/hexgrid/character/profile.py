"""A character or an opponent as a fight sees it: plain numbers, with every bonus already counted."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.message import Msg, Noun, Text
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.stats import Stat


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability:
    id: str  # stable while its feat or item stays; a cooldown belongs to it
    source: str  # the key of its feat or item; the abilities of one gun share their load
    name: Text
    source_name: Noun
    icon: str
    effect: Effect
    area: Area
    amount: int
    splash: int  # the damage beside the centre of a cross
    range: int
    melee: bool  # damage at range 1 that is no spell and no shot
    spell: bool
    cooldown: int
    mana: int
    boost: int  # up to so much more mana may be paid, each for +1 range or −1 cooldown
    pierce: int  # so much of the target's Absorb does not apply, and is not used up
    push: int  # squares that the target is driven straight back
    reload: bool  # it empties its gun
    shrapnel: bool  # it needs the gun loaded with shrapnel, and the gun's other abilities need shot
    uses: int | None  # of a consumable: how many are carried
    fire: bool
    ignores_cover: bool
    drain: bool  # the user heals half of the HP that it takes
    pin: bool  # a target that loses HP cannot move on its next turn
    quick: bool  # it does not take the action; once a turn at most
    blocked: Msg | None  # why it cannot be used as the character is built and equipped

    @property
    def has_own_name(self) -> bool:
        """Else it is called what its feat or item is."""
        return self.name.raw != self.source_name.raw


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Profile:
    totals: Mapping[Stat, int]
    max_hp: int
    max_mana: int
    initiative: int  # Quickness, and what feats add
    absorb: int  # returns at the start of its turn
    move: int
    diagonal_cost: int
    cover_roll: int | None  # when attacked, in cover on a d6 of this or more
    shield: bool  # that roll is for a shield, and not for luck alone
    regeneration: int  # HP at the start of its turn
    mana_flow: int  # mana at the start of its turn
    riposte: int  # flat damage to whoever attacks it in melee, if it still stands
    flanker: int  # Might and Magic against adjacent enemies: resolve again with `flanking`
    juggernaut: bool  # HP lost is added to its next melee attack
    trample: bool  # it may move into the square of an enemy that it knocks out in melee
    quick_reload: bool  # reloading may take the turn's move instead of the action
    abilities: tuple[Ability, ...]
    cannot_cast: Msg | None
    inactive: Mapping[str, Msg]  # by key: why a feat or an equipped item gives nothing
