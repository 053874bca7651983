import subprocess
import sys
from pathlib import Path

import pytest

WITHOUT_EGL = """
import sys, pytest
from app.shell import qt_check
qt_check._loads = lambda library: library != "libEGL.so.1"
sys.modules["PySide6"] = None
sys.exit(pytest.main([]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack Qt's libraries")
def test_the_suite_says_what_to_install_when_qt_cannot_load():
    root = Path(__file__).parent.parent
    run = subprocess.run([sys.executable, "-c", WITHOUT_EGL], cwd=root, capture_output=True, text=True)
    assert run.returncode == pytest.ExitCode.USAGE_ERROR
    assert run.stderr.strip().endswith("sudo apt install libegl1")
    assert "Traceback" not in run.stdout + run.stderr
