import json

import pytest

from app.cli.main import main


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words):
        code = main(["--data", str(tmp_path), "--lang", "en", *words])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["2d6+1", "--dice", "3,5"], {"total": 9}),
        (["-1d6", "--dice", "3"], {"total": -3}),
        (["2dF", "--dice", "-1,0"], {"total": -1}),
        (["2d6K", "--dice", "3,4,4"], {"total": 7, "stun": 21, "body": 7}),
        (["11-", "--advantage", "--dice", "6,6,1,1,2,3"], {"total": 6, "success": True}),
        (["3d1", "+", "2"], {"total": 5}),
    ],
)
def test_roll(run, words, expected):
    code, out, _ = run("roll", *words, "--json")
    printed = json.loads(out)
    del printed["dice"]
    assert (code, printed) == (0, expected)


def test_odds(run):
    distribution = json.loads(run("odds", "3d6", "--json")[1])["distribution"]
    assert (len(distribution), distribution["3"], distribution["10"]) == (16, "1/216", "1/8")
    assert "Mean 3.5, from 1 to 6" in run("odds", "d6")[1]


def test_an_error_points_at_the_part(run):
    assert run("roll", "2d6+1d0") == (1, "", "A die has from 1 to 100000 sides.\n  2d6+1d0\n        ^\n")
    assert run("roll", "2d6", "--dice", "3")[::2] == (1, "1 more face is needed (d6).\n")
    assert run("odds", "1000d1000")[0] == 1
