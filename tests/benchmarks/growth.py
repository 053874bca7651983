"""A move in a party whose state has grown, against one in a party whose state has not."""

from functools import partial
from statistics import median

from sqlalchemy import text

from app.shell.quick_launch import settle_in
from core.base.message import Msg
from core.content.worlds import has_world
from core.engine.documents import split
from core.engine.snapshot import join
from core.games import game_ids
from core.saves.store import PartyEntry
from tests.app.driver import Driver
from tests.benchmarks.figures import Figure, interleaved
from tests.benchmarks.keys import application, timed_move

ENTITIES = 1_000
_LAST_IMAGE = text("SELECT length(images) FROM change WHERE owner = :party ORDER BY number DESC LIMIT 1")


def with_entities(folders, number):
    """Both sides have the same dice, so they play the same evening."""
    ui = Driver(folders.new_party("hackd6")).launch()
    state = join(ui.party.game, ui.party.position.documents)
    state.recent.update({f"entity{n}": [f"A thing that is known about entity {n}"] for n in range(number)})
    entry = PartyEntry(id="grown", name="Grown", game="hackd6")
    ui.context.store.add(entry, split(state), [], Msg("engine.a_change"))
    assert ui.context.switch_to(entry.id)
    return ui


def move_and_image(ui):
    elapsed = timed_move(ui)
    with ui.context.store.database.reading() as connection:
        return elapsed, connection.scalar(_LAST_IMAGE, {"party": ui.party.id})


def with_a_large_collection(folders, options):
    application()
    large, small = with_entities(folders, ENTITIES), with_entities(folders, 0)
    small.window.move(1290, 0)
    settle_in()
    runs = interleaved(
        60 if options.quick else 300, partial(move_and_image, large), partial(move_and_image, small)
    )
    (times, images), (plain_times, plain_images) = (zip(*side, strict=True) for side in runs)
    yield Figure.paired(f"A move with {ENTITIES:,} entities, against none", times, plain_times, "ms", 1.25)
    what = f"Its undo image (largest {max(images):,} B, against {max(plain_images):,} B)"
    yield Figure(what, median(images), median(plain_images), "B", 1)
    large.quit()
    small.quit()


def late_in_a_campaign(folders, options):
    application()
    for game in filter(has_world, game_ids()):
        late, early = (Driver(folders.campaign(game, evening)).launch() for evening in (12, 1))
        early.window.move(1290, 0)
        settle_in()
        what = f"A key on evening {late.state.campaign.number} against evening 1, {game}"
        times = interleaved(60, partial(timed_move, late), partial(timed_move, early))
        yield Figure(what, *map(median, times), "ms", 1.25)
        late.quit()
        early.quit()
