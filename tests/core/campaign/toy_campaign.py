"""The test game's small world, played to a chosen place."""

from app.wording import say
from core.engine.actions import Call
from tests.playing import Table


def until(table, reached, limit=400):
    for _ in range(limit):
        if reached():
            return table
        table.proceed()
    raise AssertionError("the campaign never got there")


def scene_of(table):
    stage = table.state.stage
    return stage.scene.id if stage and stage.scene and stage.phase == "open" else None


def to_scene(table, scene):
    return until(table, lambda: scene_of(table) == scene)


def to_offer(table):
    return until(table, lambda: any(step.call.action == "pick_thread" for step in table.position.steps))


def begun(seed=1):
    table = Table("toy", seed=seed)
    table.do(Call("start_campaign"))
    return table


def on_thread(thread, table=None):
    table = to_offer(table or begun())
    table.do(Call("pick_thread", thread=thread))
    return table


def card(table, label):
    return next(step for step in table.position.steps if say(step.label) == label)


def story(table):
    return " ".join(map(say, table.position.overview.story))
