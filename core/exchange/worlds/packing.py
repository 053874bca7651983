"""A world that has been read, as the library items that it becomes."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from core.base.message import Msg, Refusal, Text
from core.base.model import Model
from core.content.base import Origin
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Appearance, Row
from core.content.world import WORLD, Fight, World
from core.exchange.worlds import files as sources
from core.exchange.worlds.files import Files
from core.exchange.worlds.reading import picture_path, read_world, walk
from core.exchange.worlds.schema import Head

Items = dict[tuple[str, str], Model]  # by kind and id


@dataclass(frozen=True)
class Pack:
    world: World
    items: Items  # the world too
    warnings: list[Msg]

    @property
    def name(self) -> Text:
        return self.world.name

    @property
    def game(self) -> str:
        return self.world.game


def files_at(path: Path) -> Files:
    """Of a folder, its `world.toml`, or a zip."""
    if folder := sources.folder_of(path):
        return sources.from_folder(folder)
    try:
        with path.open("rb") as file:
            data = file.read(sources.MAX_BYTES + 1)
    except OSError:
        data = b""
    if not sources.is_world_zip(data):
        raise Refusal(Msg("campaign.world.none_at", path=str(path)))
    return sources.from_zip(data)


def pack_of(files: Files) -> Pack:
    """Refuses a world with a mistake that play could meet."""
    head, problems = read_world(files)
    serious = [problem for problem in problems if problem.stops_play]
    if head is None or serious:
        raise Refusal(Msg("campaign.world.has_mistakes", n=len(serious), first=serious[0].message))
    items = _with_library_ids(head, files)
    world = World(**{name: getattr(head, name) for name in World.model_fields})
    return Pack(world, {(WORLD, world.id): world, **items}, [problem.message for problem in problems])


def _with_library_ids(head: Head, files: Files) -> Items:
    """They follow from the world's id, so that importing it again updates it and all that it brought."""

    def own(kind: str, name: str = "") -> str:
        return sha256(f"{head.game}/{head.id}/{kind}/{name}".encode()).hexdigest()[:32]

    creatures = {one.id: own(CREATURE, one.id) for one in head.creature}
    tables = {one.id: own(TABLE, one.id) for one in head.table}
    items: Items = {}
    for _, model in walk(head):
        if written := getattr(model, "picture", None):
            picture = Picture.of(files[picture_path(written)])
            items[PICTURE, picture.id] = picture
            setattr(model, "picture", picture.id)  # noqa: B010
        if isinstance(model, Fight):
            model.foes = [creatures.get(foe, foe) for foe in model.foes]
            model.leader = creatures.get(model.leader, model.leader)
        elif isinstance(model, Appearance):
            model.creature = creatures.get(model.creature, model.creature)
        elif isinstance(model, Row):
            model.links = [tables.get(link, link) for link in model.links]
    brought = {"game": head.game, "origin": Origin.USER}
    for creature in head.creature:
        key = creatures[creature.id]
        items[CREATURE, key] = Creature(**(dict(creature) | brought | {"id": key}))
    for table in head.table:
        items[TABLE, tables[table.id]] = table.model_copy(update=brought | {"id": tables[table.id]})
    head.id = own(WORLD)
    return items
