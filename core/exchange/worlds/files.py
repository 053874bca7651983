"""A world's files, from a folder or a zip. Nothing is unpacked to disk, and nothing outside is read."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from core.base.message import Msg, Refusal
from core.content.worlds import HEAD

MEGABYTE = 2**20
# docs/worlds.md states the same figures.
MAX_FILES = 1000
MAX_FILE_BYTES = 2 * MEGABYTE
MAX_TEXT_BYTES = 4 * MEGABYTE
MAX_BYTES = 32 * MEGABYTE
PICTURES = (".png", ".jpg", ".jpeg")
_BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

Files = dict[str, bytes]  # by path from the folder of `world.toml`, with forward slashes


class _Listed(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


def folder_of(path: Path) -> Path | None:
    """The world's folder, if the path is that or its `world.toml`."""
    folder = path.parent if path.name == HEAD else path
    return folder if os.path.isfile(folder / HEAD) else None  # noqa: PTH113


def is_world_zip(data: bytes) -> bool:
    """A zip holds its files' names as plain text, and a workbook has no such name."""
    return data.startswith(b"PK\x03\x04") and HEAD.encode() in data


def from_folder(folder: Path) -> Files:
    try:
        return _within_limits(list(islice(_walk(folder.resolve()), MAX_FILES + 1)))
    except OSError as error:
        raise Refusal(
            Msg("importing.cannot_open", path=str(error.filename or folder), cause=error.strerror or "")
        ) from error


def from_zip(data: bytes) -> Files:
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _within_limits(list(_members(archive)))
    except _BROKEN_ZIP as error:
        raise Refusal(Msg("campaign.world.broken_zip")) from error


def _walk(root: Path) -> Iterator[_Listed]:
    for place, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not _is_hidden(name)]
        for path in (Path(place, name) for name in names if not _is_hidden(name)):
            name = path.relative_to(root).as_posix()
            if not path.resolve().is_relative_to(root):
                raise Refusal(Msg("campaign.world.outside", path=name))
            if path.is_file():
                yield _Listed(name, path.stat().st_size, path.read_bytes)


def _members(archive: ZipFile) -> Iterator[_Listed]:
    paths = {
        PurePosixPath(info.filename.replace("\\", "/")): info
        for info in archive.infolist()
        if not info.is_dir()
    }
    for path in paths:
        if path.is_absolute() or ".." in path.parts:
            raise Refusal(Msg("campaign.world.outside", path=str(path)))
    paths = {path: info for path, info in paths.items() if not any(map(_is_hidden, path.parts))}
    heads = [path.parent for path in paths if path.name == HEAD]
    if len(heads) != 1:
        raise Refusal(Msg("campaign.world.one_head", n=len(heads)))
    for path, info in paths.items():
        if path.is_relative_to(heads[0]):
            yield _Listed(str(path.relative_to(heads[0])), info.file_size, partial(_unpacked, archive, info))


def _unpacked(archive: ZipFile, info: ZipInfo) -> bytes:
    """No more than its stated size, whatever the data would grow to."""
    with archive.open(info) as member:
        return member.read(info.file_size)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _within_limits(listed: list[_Listed]) -> Files:
    if len(listed) > MAX_FILES:
        raise Refusal(Msg("campaign.world.too_many_files", limit=MAX_FILES))
    used = [one for one in listed if one.name.lower().endswith((".toml", *PICTURES))]
    for one in used:
        if one.size > MAX_FILE_BYTES:
            raise Refusal(Msg("campaign.world.large_file", path=one.name, limit=MAX_FILE_BYTES // MEGABYTE))
    text = sum(one.size for one in used if not one.name.lower().endswith(PICTURES))
    if text > MAX_TEXT_BYTES or sum(one.size for one in used) > MAX_BYTES:
        raise Refusal(
            Msg("campaign.world.too_large", text=MAX_TEXT_BYTES // MEGABYTE, limit=MAX_BYTES // MEGABYTE)
        )
    return {one.name: one.read() for one in sorted(used, key=lambda one: one.name)}
