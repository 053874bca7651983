"""The language, the theme and the zoom. They are kept outside the database, to be known before it opens."""

import re
from pathlib import Path

from PySide6.QtCore import QByteArray, QLibraryInfo, QLocale, QObject, QSettings, Qt, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from app import wording
from app.widgets import live
from app.widgets.style import apply_style
from app.widgets.theme import DEFAULT_ACCENT, Accent, set_theme
from core.base.message import FALLBACK_LANGUAGE, LANGUAGES

ZOOMS = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)


class Look(QObject):
    changed = Signal()

    def __init__(self, folder: Path, language: str | None) -> None:
        super().__init__()
        self._settings = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)
        self._qt_catalogue = QTranslator(self)
        # The last party's, so that the window is styled once as it opens.
        inks = str(self._settings.value("accent")).split()
        known = len(inks) == 2 and all(re.fullmatch("#[0-9a-f]{6}", ink) for ink in inks)
        self._accent = Accent(*inks) if known else DEFAULT_ACCENT
        system = [name[:2] for name in QLocale.system().uiLanguages()]
        wanted = [language, self._settings.value("language"), *system, FALLBACK_LANGUAGE]
        self._speak(next(str(code) for code in wanted if code in LANGUAGES))
        system_is_light = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        self.dark = self._settings.value("theme", "light" if system_is_light else "dark") == "dark"
        self.zoom = next((zoom for zoom in ZOOMS if str(zoom) == str(self._settings.value("zoom"))), 1.0)
        self._apply()

    @property
    def geometry(self) -> QByteArray:
        stored = self._settings.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._remember("geometry", geometry)

    @property
    def second_screen(self) -> str:
        return str(self._settings.value("second_screen", ""))

    def remember_second_screen(self, identity: str) -> None:
        self._remember("second_screen", identity)

    def set_language(self, language: str) -> None:
        self._speak(language)
        self._remember("language", language)
        self._apply()

    def set_dark(self, dark: bool) -> None:
        self.dark = dark
        self._remember("theme", "dark" if dark else "light")
        self._apply()

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self._remember("zoom", str(zoom))
        self._apply()

    def step_zoom(self, steps: int) -> None:
        self.set_zoom(ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))])

    def set_accent(self, accent: Accent) -> None:
        if accent != self._accent:
            self._accent = accent
            self._remember("accent", f"{accent.light} {accent.dark}")
            self._apply()

    def _speak(self, language: str) -> None:
        wording.set_language(language)
        QLocale.setDefault(QLocale(language))
        QApplication.removeTranslator(self._qt_catalogue)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_catalogue.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt_catalogue)

    def _remember(self, key: str, value: object) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    def _apply(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        set_theme(self.dark, self._accent, self.zoom)
        apply_style(application)
        live.reapply()
        self.changed.emit()
