from __future__ import annotations

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from app.frame.invocation import Invocation, add_json_flag, print_json, typed_path
from app.wording import say, tr
from core.base.message import Msg, Refusal, Value

if TYPE_CHECKING:
    from core.campaign.rehearsal import Rehearsed, Script

HELP = Msg("campaign.rehearse.help")
_LIMITS = {"party": 12, "evenings": 99}
_WIDTH = 100


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=tr("campaign.rehearse.game"))
    parser.add_argument("--world", type=typed_path, metavar="PATH", help=tr("campaign.world.cli.path"))
    parser.add_argument("--seed", type=int, default=1, metavar="N", help=tr("campaign.rehearse.seed"))
    parser.add_argument("--party", type=int, default=4, metavar="N", help=tr("campaign.rehearse.party"))
    parser.add_argument(
        "--choices",
        choices=("first", "last", "random"),
        default="random",
        help=tr("campaign.rehearse.choices"),
    )
    parser.add_argument("--evenings", type=int, metavar="N", help=tr("campaign.rehearse.evenings"))
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    from core.campaign.rehearsal import Rehearsal
    from core.engine.shelf import HeldShelf
    from core.exchange.worlds.packing import files_at, pack_of
    from core.games import load_game

    for option, most in _LIMITS.items():
        if getattr(arguments, option) not in (None, *range(1, most + 1)):
            raise Refusal(Msg("campaign.rehearse.range", option=f"--{option}", high=most))
    game, pack = load_game(arguments.game), pack_of(files_at(arguments.world)) if arguments.world else None
    if pack and pack.game != game.id:
        raise Refusal(Msg("campaign.world.other_game", name=pack.name, game=Msg(f"{pack.game}.name")))
    rehearsal = Rehearsal(game, arguments.seed, arguments.choices, HeldShelf(pack.items if pack else {}))
    script = rehearsal.play(arguments.party, pack.world.id if pack else None, arguments.evenings)
    if arguments.json:
        print_json(as_json(arguments.game, script))
    else:
        print("\n".join(_lines(script)))


def as_json(game: str, script: Script) -> dict[str, Any]:
    scenes = [
        {
            "evening": scene.evening,
            "id": scene.id,
            "slot": scene.slot,
            "thread": scene.thread,
            "people": _each(scene.people),
            "heroes": _each(scene.heroes),
            "text": "\n".join(_each(scene.text)),
            "choices": _each(scene.choices),
            "chosen": scene.chosen,
            "outcome": "\n".join(_each(scene.outcome)),
            "because": scene.because,
            "fight": scene.fight
            and {"objective": scene.fight.objective, "won": scene.fight.won, "rounds": scene.fight.rounds},
            "inputs": scene.inputs,
        }
        for scene in script.scenes
    ]
    return {"game": game, "ending": script.ending, "epilogue": _each(script.epilogue), "scenes": scenes}


def _each(values: Sequence[Value]) -> list[str]:
    return [say(value) for value in values]


def _lines(script: Script) -> Iterator[str]:
    from core.campaign.rehearsal import Page

    heading = None
    for part in script.parts:
        if isinstance(part, Page):
            if part.title != heading:
                yield f"\n# {say(part.title)}"
            heading = part.title
            yield from _paragraphs(part.text)
        else:
            heading = None
            yield from _scene(part)


def _scene(scene: Rehearsed) -> Iterator[str]:
    yield f"\n## {say(scene.title)}  [{scene.id}]"
    if scene.reminder:
        yield from _paragraphs([Msg("campaign.story.because", reminder=scene.reminder)])
    if scene.cards:
        yield f"  ({', '.join(_each(scene.cards))})"
    yield from _paragraphs(scene.text)
    for place, choice in enumerate(scene.choices):
        yield f"  {'>' if place == scene.chosen else '-'} {say(choice)}"
    if fight := scene.fight:
        yield f"  ({tr('campaign.rehearse.won' if fight.won else 'campaign.rehearse.lost', n=fight.rounds)})"
    yield from _paragraphs(scene.outcome)
    if scene.results:
        yield textwrap.fill(
            f"({say(scene.results, 'dots')})", _WIDTH, initial_indent="  ", subsequent_indent="  "
        )


def _paragraphs(values: Sequence[Value]) -> Iterator[str]:
    return (textwrap.fill(line, _WIDTH) for words in _each(values) for line in words.splitlines() if line)
