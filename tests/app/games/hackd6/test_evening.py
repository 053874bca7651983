"""A whole evening in the real window, by keyboard, with real dice."""

from random import Random

from app.wording import say
from core.engine.roll import Roll


def play_on(ui, dice, until):
    """Types a die wherever one is asked for, and presses Space elsewhere."""
    for _ in range(400):
        if until():
            return
        prompt = ui.prompt
        if isinstance(prompt, Roll):
            ui.roll(
                *(5 if prompt.key == "encounter" else dice.choice([1, 1, 2, 3, 6]) for _ in prompt.all_dice)
            )
        else:
            ui.press("Space")
    raise AssertionError("the evening is stuck")


def moment(ui):
    return ui.state, ui.prompt, [entry.event for entry in ui.party.journal.entries(20)]


def test_an_evening_by_keyboard_with_a_restart_and_undo_across_it(ui):
    dice = Random(1)
    ui.click("Just one evening")
    assert [character.level for character in ui.state.playing()] == [1, 1, 1]

    ui.press("Space", "5", "2", "6")
    assert [character.name for character in ui.state.seated()] == ["Ilo", "Brakka", "Sefa"]
    assert ui.sees("Mission: ")

    play_on(ui, dice, until=lambda: ui.prompt and ui.prompt.key == "encounter")
    ui.press("5")
    assert ui.sees("Trouble")
    play_on(ui, dice, until=lambda: ui.prompt and ui.prompt.key == "attack")
    while ui.prompt.key != "defence":
        before_the_miss = moment(ui)
        ui.roll(*[6] * len(ui.prompt.all_dice))
    in_mid_prompt = moment(ui)
    assert ui.party.position.busy

    ui.restart()
    assert moment(ui) == in_mid_prompt
    assert ui.sees("fends off")
    ui.press("Ctrl+Z")
    assert moment(ui) == before_the_miss
    ui.press("Ctrl+Shift+Z")
    assert moment(ui) == in_mid_prompt

    play_on(ui, dice, until=lambda: ui.state.session == 2)
    assert [(one.level, one.hp) for one in ui.state.playing()] == [(2, 16), (2, 12), (2, 14)]
    assert ui.sees("Brakka reaches level 2")
    told = [entry.event.message.id for entry in ui.party.journal.entries(1000)]
    assert told.count("hackd6.fight.won") >= 3
    assert "hackd6.mission.paid" in told


def test_a_campaign_calls_the_roll_only_as_its_next_evening_begins(ui):
    ui.click(ui.page.play_buttons["hackd6"])
    while ui.prompt or ui.party.position.steps[0].call.action != "close_evening":
        ui.party.proceed()
    ui.context.proceed()
    ui.settle()
    assert not ui.prompt and ui.reads("That was evening 1") and ui.reads("That is all for tonight.")
    ui.click("Begin evening 2")
    assert ui.prompt.key == "present"
    events = [*(entry.event for entry in ui.party.journal.entries()), *ui.party.position.events]
    assert not [one for one in events if "game session" in say(one.message).lower()]
