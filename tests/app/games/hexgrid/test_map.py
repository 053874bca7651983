"""Fights in the real window, by mouse, finger and keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.base.message import Msg, Text
from core.engine.actions import Call
from core.engine.documents import split
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.geometry.ground import Exposure
from core.saves.store import PartyEntry
from tests.core.games.hexgrid.fight.arena import arranged, foe, pirate

LEFT = Qt.MouseButton.LeftButton
FIELD = "............ .a..o...x... ............ ........y... ............ ............"
FLAT = {"damage": "flat"}


def fight(ui, picture=FIELD, switches=None, page="map", **figures):
    state = arranged(picture, switches, **(figures or {"a": pirate("musket"), "x": foe(), "y": foe()}))
    entry = PartyEntry(id="arena", name="Arena", game="hexgrid")
    ui.context.store.add(entry, split(state), [], Msg("engine.a_change"))
    ui.context.switch_to(entry.id)
    shown = ui.show(page)
    return shown.board if page == "map" else shown.scene.game_widget.fight.board


def figure(ui, key):
    return Fight(ui.state)[key]


def click(ui, board, cell):
    ui.click(board.viewport(), board.point_of(cell))


def hover(ui, board, cell):
    QTest.mouseMove(board.viewport(), board.point_of(cell))
    ui.settle()
    return board.preview


def drag(ui, board, *cells):
    QTest.mousePress(board.viewport(), LEFT, pos=board.point_of(cells[0]))
    for cell in cells[1:]:
        end = board.point_of(cell)
        QTest.mouseMove(board.viewport(), end)
    QTest.mouseRelease(board.viewport(), LEFT, pos=end)
    ui.settle()


def test_a_ready_made_crew_fights_to_the_end_on_the_map(ui):
    ui.start("hexgrid")
    board = ui.show("map").board
    ui.click("Look for trouble")
    ui.roll(2)
    while ui.party.position.busy:
        ui.press("Space")
    assert ui.state.battle_map.setting == "tavern"
    assert len(board.tokens) == len(ui.page.order.places) == len(Fight(ui.state).standing()) > 5
    actor, step = Fight(ui.state).actor.id, next(iter(board.guide.reachable))
    click(ui, board, step)
    assert figure(ui, actor).cell == step
    for _ in range(300):
        if ui.state.encounter is None:
            break
        dice = len(getattr(ui.prompt, "dice", ()))
        ui.roll(dice) if dice > 2 else ui.press("Space")
    assert ui.reads("Victory!") and not board.tokens
    ui.type("4")
    ui.press("Return")
    assert [one.experience for one in ui.state.playing()] == [4] * 4


def test_a_crew_with_miniatures_fights_to_the_end_with_no_map(ui):
    ui.start("hexgrid")
    ui.show("map")
    ui.click("Maps")
    ui.click("Play with miniatures")
    assert ui.reads("playing with miniatures")
    scene = ui.show("table").scene.game_widget.fight
    ui.press("Space")
    ui.roll(13)
    assert scene.order.isVisible() and not scene.board.isVisible()
    covers = 0
    for _ in range(300):
        if ui.state.encounter is None:
            break
        if ui.reads("Position: In the open") and not covers and ui.prompt.hit_on:
            ui.click("Position")
            ui.click("In cover")
            covers += ui.prompt.hit_on == 5
        dice = len(getattr(ui.prompt, "dice", ()))
        if dice > 2:
            ui.roll(dice if ui.prompt.actor in ui.state.characters else 1)
        else:
            ui.press("Space")
    assert covers and ui.reads("Victory!")


def test_pointing_shows_the_way_the_range_and_the_lines_and_commits_nothing(ui):
    board = fight(ui)
    revision = ui.party.revision
    assert (5, 1) not in board.guide.reachable and (3, 3) in board.guide.reachable
    assert hover(ui, board, (3, 1)).path == [(1, 1), (2, 1), (3, 1)]
    assert Exposure.COVER in {line.exposure for line in board.preview.lines}
    assert ui.reads("To D2: 2 steps · x · 50/50 HP · 5 away · in cover")
    assert hover(ui, board, (8, 3)).targets == [(8, 3)]
    assert ui.party.revision == revision
    click(ui, board, (8, 3))
    assert (8, 3) in board.guide.in_range and ui.reads("Target: y")
    ui.roll(5)
    assert figure(ui, "y").hp == 45 and board.tokens["y"].sketch.change == -5


def test_the_cross_and_the_cone_are_shown_before_they_are_committed(ui):
    gunner = pirate("blunderbuss", loads={"g1": "shrapnel"})
    board = fight(
        ui, "..x.. b.... .ay.. .....", FLAT, b=pirate("grenade", pinned=True), a=gunner, x=foe(), y=foe()
    )
    assert set(hover(ui, board, (2, 1)).area) == {(2, 1), (1, 1), (3, 1), (2, 0), (2, 2)}
    assert ui.reads("x: damage 4") and figure(ui, "x").hp == 50
    click(ui, board, (2, 1))
    assert (figure(ui, "x").hp, figure(ui, "y").hp) == (46, 46)
    ui.click("Shrapnel blast")
    assert set(hover(ui, board, (1, 0)).area) == {(1, 1), (0, 0), (1, 0), (2, 0)}
    assert set(hover(ui, board, (4, 2)).area) == {(2, 2), (3, 1), (3, 2), (3, 3)}
    click(ui, board, (4, 2))
    assert (figure(ui, "x").hp, figure(ui, "y").hp) == (46, 38)


def test_a_drag_is_a_move_where_the_rules_allow_it_and_else_the_tables_word(ui):
    board = fight(ui)
    drag(ui, board, (8, 1), (9, 4))
    drag(ui, board, (1, 1), (1, 3))
    assert (figure(ui, "x").cell, figure(ui, "a").cell, ui.state.encounter.turn.steps) == ((9, 4), (1, 3), 2)
    drag(ui, board, (1, 3), (4, 1))
    assert ui.notice == "E2 is not free." and figure(ui, "a").cell == (1, 3)
    ui.press("Ctrl+Z")
    assert figure(ui, "a").cell == (1, 1)


def test_walls_and_cover_are_drawn_moved_erased_and_kept(ui):
    ui.start("hexgrid")
    board = ui.show("map").board
    ui.click("Maps")
    ui.click("New blank map")
    ui.wait_for_dialog()
    ui.type("40")
    ui.press("Tab")
    ui.type("40")
    ui.press("Return")
    ui.wait_for_tasks()
    ui.activate(ui.window)
    ui.click("Draw walls")
    drag(ui, board, (2, 39), (30, 39))
    ui.click("Draw cover")
    click(ui, board, (0, 0))
    ui.click("Move things freely")
    drag(ui, board, (0, 0), (3, 0))
    ui.click("Erase")
    click(ui, board, (3, 39))
    rows = ui.state.battle_map.rows
    assert (rows[0][:5], rows[39]) == ("...o.", "..#." + "#" * 27 + "." * 9)
    ui.click("Maps")
    ui.click("Keep this map")
    ui.wait_for_dialog()
    ui.type("Fort <b>")
    ui.press("Return")
    ui.wait_for_tasks()
    ui.restart().show("map")
    assert ui.state.battle_map.label == Text("Fort <b>")
    for name, laid in (("Tavern", False), ("Fort <b>", True)):
        ui.click("Maps")
        if not laid:
            ui.click("Indoors")
        ui.click(name)
        assert (ui.state.battle_map.rows == rows) == laid


def test_the_keys_alone_move_aim_roll_and_draw(ui):
    board = fight(ui)
    ui.press("Right", "Down", "Return")
    assert figure(ui, "a").cell == (2, 2)
    ui.press(*["Right"] * 6, "Down", "Return")
    assert ui.reads("Target: y")
    ui.roll(3)
    assert figure(ui, "y").hp == 47
    ui.press("Esc", "M", "B")
    x, y = board.pointed
    ui.press("Up", "Shift+Right")
    assert ui.state.battle_map.rows[y - 1][x : x + 2] == "##"


def test_a_finger_sees_with_the_first_tap_and_acts_with_the_second(ui):
    board = fight(ui)
    screen, window = QTest.createTouchDevice(), ui.window.windowHandle()
    point = board.viewport().mapTo(ui.window, board.point_of((2, 3)))
    for stands in ((1, 1), (2, 3)):
        QTest.touchEvent(window, screen).press(0, point, window).commit()
        QTest.touchEvent(window, screen).release(0, point, window).commit()
        ui.settle()
        assert figure(ui, "a").cell == stands


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(ui):
    board = fight(ui, " ".join(["a" + "." * 29, *["." * 30] * 28, "." * 29 + "x"]), a=pirate(), x=foe())
    held, whole = board.point_of((15, 15)), board.transform().m11()
    place, plain = QPointF(held), Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(
        place,
        place,
        QPoint(),
        QPoint(0, 720),
        Qt.MouseButton.NoButton,
        plain,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(board.viewport(), wheel)
    assert board.transform().m11() > 3 * whole and board.cell_under(place) == (15, 15)
    drag(ui, board, (15, 15), (13, 15))
    assert board.cell_under(place) == (17, 15)
    ui.click("Show the whole map")
    assert board.transform().m11() == whole


def test_the_small_map_on_the_table_plays_too_and_on_hex_tiles(ui):
    board = fight(ui, switches={"tiles": "hexes"}, page="table")
    click(ui, board, (2, 4))
    assert (figure(ui, "a").cell, ui.state.encounter.turn.steps) == ((2, 4), 3)


def test_an_opponent_is_corrected_and_taken_over_from_the_order_of_turns(ui):
    fight(ui, switches={"opponents": "app"})
    order = ui.page.order
    ui.click(order, order.places[1][1].center())
    ui.click("Take it over")
    ui.click(order, order.places[2][1].center())
    ui.click("HP")
    ui.type("0")
    ui.press("Return")
    assert figure(ui, "x").fighter.steered and list(ui.page.board.tokens) == ["a", "x"]


def test_with_large_text_the_table_lists_the_turns_and_leads_to_the_map(ui):
    board = fight(ui, page="table")
    scene = ui.page.scene.game_widget.fight
    assert board.isVisible()
    ui.window.look.set_zoom(1.5)
    ui.settle()
    assert not board.isVisible()
    assert scene.order.visibleRegion().boundingRect() == scene.order.rect()
    ui.click("Move")
    assert ui.prompt.on_board and board.isVisible()
    ui.press("M")
    assert ui.page.board.isVisible()


def test_the_small_map_follows_its_button_in_the_order_of_tab(ui):
    board = fight(ui, page="table")
    ui.page.scene.game_widget.fight._open.setFocus()
    ui.press("Tab")
    assert board.hasFocus()


def test_the_toolbar_gets_its_height_after_each_change_of_text_size(ui):
    fight(ui)
    toolbar = ui.page.toolbar
    for key in [*["Ctrl++"] * 5, *["Ctrl+-"] * 6]:
        ui.press(key)
        assert toolbar.height() == toolbar.heightForWidth(toolbar.width()), ui.window.look.zoom


def test_several_ticks_outlast_a_note_and_are_entered_together(ui):
    fight(ui, switches={"battle_map": False}, a=pirate("grenade"), x=foe(), y=foe())
    ui.context.take(next(step for step in ui.party.position.steps if step.call.action == "blast"))
    ui.press("Space")
    choice = ui.prompt
    ticked = set(choice.default()) ^ {choice.options[1].id}
    assert choice.several and ticked
    ui.press("1", "2", "1")
    ui.context.do(Call("note", text="Wait"))
    entered, answer = [], ui.context.answer
    ui.context.answer = lambda given: entered.append(given) or answer(given)
    ui.press("Space")
    assert [set(one.ids) for one in entered] == [ticked] and ui.prompt != choice


def test_with_large_text_an_attack_and_the_hint_are_shown_whole(ui):
    ui.window.look.set_zoom(1.5)
    fight(ui, a=pirate("musket", "grenade", might=4), x=foe(), y=foe())
    page = ui.page
    assert len(ui.prompt.selectors) == 3
    assert page.question.visibleRegion().boundingRect() == page.question.rect()
    for language, button in ui.window.bar.languages.items():
        ui.click(button)
        page.caption.set(Msg("hexgrid.map.hint.play"))
        assert page.caption.heightForWidth(page.caption.width()) <= page.caption.height(), language


def test_the_pointer_may_leave_the_map_while_a_party_of_another_game_opens(ui):
    board = fight(ui)
    assert ui.context.switch_to(ui.context.store.create("toy", "Others").id)
    QApplication.sendEvent(board, QEvent(QEvent.Type.Leave))
    ui.press("Space")
    assert ui.party.revision == 1


def test_the_row_of_cards_picks_the_weapon_and_readies_the_grenade(ui):
    fight(ui, "a..x", FLAT, a=pirate("sword", "pistol", "grenade", might=9), x=foe())
    cards = {card.face.title: card for card in ui.page.question.cards.shown}
    assert [(title, card.face.selected) for title, card in cards.items()] == [
        ("Cut", True),
        ("Shot", False),
        ("Grenade", False),
    ]
    assert len({card.y() for card in cards.values()}) == 1 and ui.reads("8 damage")
    ui.click(cards["Shot"])
    assert cards["Shot"].face.selected and ui.reads("for 8 damage")
    ui.click(cards["Grenade"])
    ui.press("Space")
    assert figure(ui, "x").hp == 42


def test_a_selectors_key_stays_when_another_has_nothing_to_choose(ui):
    fight(ui, "a.x", a=pirate("sword", "pistol", might=9), x=foe())
    ui.press("W")
    assert ui.reads("With: Shot")


def test_a_click_on_a_keg_shoots_it(ui):
    board = fight(ui, "a....*x. ........", a=pirate("musket"), x=foe())
    assert (6, 0) in hover(ui, board, (5, 0)).area
    click(ui, board, (5, 0))
    assert figure(ui, "x").hp == 43


def test_the_objective_the_dice_and_an_enemys_attack_are_on_the_map_page(ui):
    board = fight(
        ui, switches={"opponents": "app"}, a=pirate("sword", health=30), x=foe("musket"), y=foe(down=True)
    )
    ui.click("ends the turn")
    assert ui.reads("Defeat them all · Beaten 1/2") and len(ui.page.outcome.dice.dice) == 12
    assert [arrow[1] for arrow in board.strikes.sketch.arrows] == [(1, 1)]
    assert (0, 1) in hover(ui, board, figure(ui, "x").cell).threatened
    assert ui.reads("Shot 12, range 8 · move 4")


def test_each_pirate_has_a_colour_and_a_change_of_gear_is_no_wound(ui):
    board = fight(ui, "ab.x", a=pirate("sword", "shield"), b=pirate(), x=foe())
    ui.context.do(Call("stow", character="a", key="g2"))
    ui.settle()
    faces = [token.standing.face for token in board.tokens.values()]
    assert len({face.ink for face in faces}) == 3 and not any(face.change for face in faces)


def test_no_tool_moves_when_another_is_picked(ui):
    fight(ui)
    tools = ui.page.toolbar.tools.values()
    places = [button.geometry() for button in tools]
    ui.click("Draw walls")
    assert [button.geometry() for button in tools] == places


def test_with_miniatures_the_map_page_shows_the_set_up(ui):
    ui.start("hexgrid")
    ui.context.do(Call("set_switches", switches={"battle_map": False}))
    ui.context.do(Call("seek_trouble"))
    ui.roll(9)
    assert ui.show("map").set_up.tokens.keys() == ui.state.encounter.fighters.keys()
    assert ui.reads("Set the miniatures up like this")


def test_the_cards_beside_the_map_never_push_the_question_out_of_sight(ui):
    ui.start("hexgrid")
    page = ui.show("map")
    ui.click("Look for trouble")
    for _ in range(25):
        ui.press("Space")
        assert page.question_area.verticalScrollBar().maximum() == 0, page.question.title.text()
        assert page.actor.isHidden() or page.actor.height() >= page.actor.heightForWidth(page.actor.width())
