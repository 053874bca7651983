# The PyInstaller recipe, which build.py runs.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import notices
import trimming

from app import __version__

analysis = Analysis(
    [str(contents.ROOT / "app" / "__main__.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=trimming.UNUSED_MODULES,
)
binaries = trimming.needed_binaries(analysis.binaries)
datas = trimming.needed_data(analysis.datas, binaries) + notices.licence_files(analysis.pure, binaries)
code = PYZ(analysis.pure)
icon = contents.program_icon(Path(workpath))


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("ciurma", console=sys.platform == "linux")]
if sys.platform == "win32":
    # There, a program either has a console window or cannot print.
    programs.append(program("ciurma-cli", console=True))

folder = COLLECT(*programs, binaries, datas, name="Ciurma", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Ciurma.app",
        icon=icon,
        version=__version__,
        bundle_identifier="app.ciurma.Ciurma",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",
            "CFBundleLocalizations": ["en", "fi", "it"],
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Ciurma", "CFBundleTypeExtensions": ["ciurma"], "CFBundleTypeRole": "Viewer"}
            ],
        },
    )
