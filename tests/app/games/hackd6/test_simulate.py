import json

from app.cli.main import main


def simulate(capsys, tmp_path, *arguments):
    code = main(["--data", str(tmp_path), "--lang", "en", "simulate", *arguments])
    return code, capsys.readouterr()


def test_a_seed_repeats_and_harder_costs_more(capsys, tmp_path):
    reports = [
        json.loads(
            simulate(capsys, tmp_path, "--evenings", "15", "--difficulty", difficulty, "--json")[1].out
        )
        for difficulty in ("easy", "standard", "hard", "hard")
    ]
    easy, standard, hard, again = reports
    assert hard == again
    assert (
        0
        < easy["mean_hp_lost_per_fight"]
        < standard["mean_hp_lost_per_fight"]
        < hard["mean_hp_lost_per_fight"]
    )
    assert 2 <= standard["median_fight_rounds"] <= 5
    assert standard["wipe_rate"] <= 0.1
    assert not list(tmp_path.glob("*.sqlite*"))


def test_several_cases_make_a_table(capsys, tmp_path):
    _, printed = simulate(capsys, tmp_path, "--party", "1", "2", "--level", "3", "--evenings", "1")
    assert [line.split("|")[1].strip() for line in printed.out.splitlines()[2:]] == ["1", "2"]


def test_a_party_of_nobody_is_refused(capsys, tmp_path):
    code, printed = simulate(capsys, tmp_path, "--party", "0")
    assert code and "--party must be from 1 to 12" in printed.err
