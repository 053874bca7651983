"""The data that the benchmarks run on."""

import shutil
from datetime import UTC, datetime
from functools import cached_property
from itertools import count, cycle, islice
from random import Random

from core.base.message import Msg, Text
from core.content.base import Origin
from core.content.creature import CREATURE, shipped_creatures
from core.engine.actions import Call
from core.saves.store import Store
from core.storage import journal
from core.storage.backups import back_up_daily
from tests.playing import Table


def journal_entries(number):
    table = Table("hackd6")
    while len(table.events) < 500:
        table.proceed()
    return [journal.JournalEntry(event, datetime.now(UTC)) for event in islice(cycle(table.events), number)]


def creatures(number):
    copies = enumerate(islice(cycle(shipped_creatures("hackd6")), number))
    return [
        one.model_copy(
            update={"id": f"own{n}", "name": Text(f"{one.name.get('en')} {n}"), "origin": Origin.USER}
        )
        for n, one in copies
    ]


class Folders:
    def __init__(self, root):
        self._root = root
        self._numbers = count()

    def empty(self):
        folder = self._root / str(next(self._numbers))
        folder.mkdir()
        return folder

    def new_party(self, game):
        with Store(self.empty(), Random(1)) as store:
            store.create(game, "Crew")
        back_up_daily(store.folder)
        return store.folder

    def campaign(self, game, evening=1):
        """Played on the highlighted step until that evening has begun, or the last if there are fewer."""
        with Store(self.empty(), Random(1)) as store:
            party = store.open(store.create(game, "Crew").id)
            party.do(Call("start_campaign"))
            while not (party.state.campaign.evening and party.state.campaign.number >= evening):
                if party.position.prompt is None and party.position.steps[0].call.action == "start_campaign":
                    while not (party.state.campaign.evening and party.state.campaign.evening.played <= 1):
                        party.undo()
                    break
                party.proceed()
        back_up_daily(store.folder)
        return store.folder

    def crowded(self):
        return shutil.copytree(self._crowded, self.empty(), dirs_exist_ok=True)

    @cached_property
    def _crowded(self):
        """100 parties and 10,000 creatures. The open party is a new one that has all 100,000 entries."""
        with Store(self.empty(), Random(1)) as store:
            store.library.write(
                Msg("engine.a_change"), {(CREATURE, one.id): one for one in creatures(10_000)}
            )
            last = [store.create("hackd6", f"Crew {number}") for number in range(100)][-1]
            with store.database.writing() as connection:
                journal.append(connection, last.id, 0, journal_entries(100_000))
        back_up_daily(store.folder)
        return store.folder
