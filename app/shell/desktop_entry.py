"""Puts Ciurma in the user's application menu on Linux, as freedesktop.org's specifications lay down."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path

import resources
from app.wording import Wording
from core.base.files import write_atomically
from core.base.message import FALLBACK_LANGUAGE, LANGUAGES, Msg, Refusal

_PARTY_FILES = "application/x-ciurma"
_FILE_TYPE = f"""<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_PARTY_FILES}">
    <comment>Ciurma</comment>
    <icon name="ciurma"/>
    <glob pattern="*.ciurma"/>
  </mime-type>
</mime-info>
"""
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def entry_path() -> Path:
    return user_data_path() / "applications" / "ciurma.desktop"


def icon_path() -> Path:
    return user_data_path() / "icons" / "hicolor" / "scalable" / "apps" / "ciurma.svg"


def file_type_path() -> Path:
    return user_data_path() / "mime" / "packages" / "ciurma.xml"


def add() -> Path:
    icon = Path(resources.__path__[0], "icons", "ciurma.svg").read_bytes()
    entry = entry_text(_this_program()).encode(errors="surrogateescape")
    for path, data in ((icon_path(), icon), (entry_path(), entry), (file_type_path(), _FILE_TYPE.encode())):
        _change(path, lambda path: path.parent.mkdir(parents=True, exist_ok=True))
        write_atomically(path, data)
    _tell_the_desktop()
    return entry_path()


def remove() -> None:
    for path in (entry_path(), icon_path(), file_type_path()):
        _change(path, lambda path: path.unlink(missing_ok=True))
    _tell_the_desktop()


def entry_text(command: list[str]) -> str:
    fields = {
        "Type": "Application",
        "Name": "Ciurma",
        **_in_each_language("GenericName", Msg("cli.desktop_entry.kind")),
        **_in_each_language("Comment", Msg("shell.tagline")),
        **_in_each_language("Keywords", Msg("cli.desktop_entry.keywords")),
        "Exec": " ".join([*map(_quoted, command), "%F"]),
        "MimeType": f"{_PARTY_FILES};",
        # The menu hides the entry once the program is gone.
        "TryExec": command[0],
        "Icon": "ciurma",
        "Terminal": "false",
        "Categories": "Game;RolePlaying;",
        "StartupWMClass": "ciurma",
    }
    return "[Desktop Entry]\n" + "".join(
        f"{key}={text.translate(_ESCAPES)}\n" for key, text in fields.items()
    )


def _tell_the_desktop() -> None:
    """It learns from these two indexes what a double click opens."""
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, user_data_path() / folder], capture_output=True, check=False)


def _this_program() -> list[str]:
    """By its full path, since a menu's PATH is seldom the terminal's."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.executable).with_name("ciurma")
    # -P, lest a folder named `app` in the home folder be taken for ours.
    return [str(script)] if script.exists() else [sys.executable, "-P", "-m", "app"]


def _in_each_language(key: str, message: Msg) -> dict[str, str]:
    return {
        key if language == FALLBACK_LANGUAGE else f"{key}[{language}]": Wording(language).say(message)
        for language in sorted(LANGUAGES, key=lambda language: language != FALLBACK_LANGUAGE)
    }


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", word):
        return word
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'


def _change(path: Path, change: Callable[[Path], None]) -> None:
    try:
        change(path)
    except OSError as error:
        raise Refusal(Msg("print.write.failed", path=str(path), cause=error.strerror or "")) from error
