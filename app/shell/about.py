"""Credits and licences."""

from PySide6.QtWidgets import QLabel, QWidget

from app import __version__
from app.widgets.controls import Label
from app.widgets.dialogs import Dialog, accepted
from app.widgets.icons import logo
from app.widgets.layout import STRETCH, column, row, scrolling
from app.widgets.theme import px
from core.base.message import Msg
from core.content.drawings import artists
from core.games import game_ids

_BUILT_WITH = (
    "Qt, PySide6, Shiboken6 (LGPL 3)",
    "Inter (SIL OFL 1.1)",
    "Material Design Icons (Apache 2.0)",
    "Python, defusedxml, typing-extensions (PSF)",
    "packaging (Apache 2.0 / BSD)",
    "MarkupSafe, qasync (BSD)",
    "chardet (0BSD)",
    "aiohttp, aiosignal, frozenlist, multidict, propcache, yarl (Apache 2.0)",
    "aiohappyeyeballs (PSF); idna, segno (BSD); attrs, ifaddr (MIT)",
    "Alembic, annotated-types, et-xmlfile, icepool, Lark, Mako, markdown-it-py, mdurl, openpyxl, "
    "platformdirs, Pydantic, pydantic-core, QtAwesome, QtPy, SQLAlchemy, SQLModel, "
    "typing-inspection (MIT)",
)


async def show_about(window: QWidget) -> None:
    picture = QLabel()
    picture.setPixmap(logo().pixmap(px(72)))
    heading = column(Label(f"Ciurma {__version__}", "title"), Label(Msg("shell.tagline"), "muted"), spacing=2)
    body = column(
        Label(Msg("shell.about_games"), "section"),
        *(
            column(Label(Msg(f"{game}.name"), "heading"), Label(Msg(f"{game}.credit")), spacing=0)
            for game in game_ids()
        ),
        Label(Msg("shell.about_content")),
        Label(Msg("shell.about_drawings", artists=artists())),
        Label(Msg("shell.about_licences"), "section"),
        Label(Msg("shell.about_licence")),
        Label("\n".join(_BUILT_WITH), "muted"),
        STRETCH,
    )
    await accepted(
        Dialog(
            window,
            Msg("shell.about"),
            row(picture, (heading, 1), spacing=16),
            scrolling(body),
            size=(680, 660),
        )
    )
