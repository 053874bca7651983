"""Whether what a scene or a choice needs holds now."""

from collections.abc import Iterable

from core.campaign.state import Cast, KnownPerson, State
from core.campaign.verbs import AnyVerbs

_LEAD = 2  # of progress over ticks, or the other way round, that changes a climax
NOBODY = Cast()


def edge(state: State) -> int:
    """By how many steps the road has eased tonight's climax."""
    thread, evening = state.tonight, state.campaign and state.campaign.evening
    if not thread or not evening:
        return 0
    lead = thread.progress - (thread.clock - evening.clock_at_start)
    return -1 if lead <= -_LEAD or thread.clock >= thread.clock_size else 1 if lead >= _LEAD else 0


def person_in(state: State, cast: Cast, name: str) -> KnownPerson | None:
    """By role, or by id."""
    return state.people.get(cast.people.get(name, name))


def holds(state: State, verbs: AnyVerbs, needs: Iterable[str], cast: Cast = NOBODY) -> bool:
    return all(
        any(
            _is(state, verbs, term.removeprefix("!"), cast) != term.startswith("!")
            for term in need.split("|")
        )
        for need in needs
    )


def facts_in(state: State, needs: Iterable[str]) -> list[str]:
    """Those that the needs name and the party has written."""
    return [term for need in needs for term in need.split("|") if term in state.facts]


def _is(state: State, verbs: AnyVerbs, term: str, cast: Cast) -> bool:
    match term.split(":"):
        case ["game", condition]:
            return verbs.holds(state, condition)
        case ["thread", thread]:
            return state.tonight is not None and state.tonight.id == thread
        case [side, name]:
            person = person_in(state, cast, name)
            return person is not None and (person.regard > 0 if side == "friend" else person.regard < 0)
        case ["ahead"]:
            return edge(state) > 0
        case ["behind"]:
            return edge(state) < 0
    hooks = state.current_campaign().hooks
    return term in state.facts or any(
        hero.id in hooks and hooks[hero.id].id == term for hero in state.playing()
    )
