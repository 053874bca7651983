import gc

from app.widgets.background import in_background


def test_no_worker_collects_cycles_which_may_hold_widgets(ui):
    task = ui.context.spawn(in_background(lambda _: gc.isenabled()))
    ui.wait_for_tasks()
    assert task.result() is False
    ui.wait_until(gc.isenabled, seconds=5)
