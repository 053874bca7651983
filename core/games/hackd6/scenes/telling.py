"""A scene's title and story, for the table and the journal alike."""

from collections.abc import Mapping, Sequence

from core.base.message import Msg, Refusal, Value
from core.dice.die import Die
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.character.model import Character
from core.games.hackd6.fight.turns import acting
from core.games.hackd6.state import Scene, SceneKind, State, Table

PEACEFUL = (SceneKind.STRANGER, SceneKind.WILD)
STANDOFFS = frozenset(
    {
        *PEACEFUL,
        SceneKind.WEAK,
        SceneKind.DANGEROUS,
        SceneKind.GUARDS,
        SceneKind.THREAT,
        SceneKind.FINALE,
        SceneKind.OWN_TABLE,
        SceneKind.FIGHT,
    }
)
_CATALOGUES: dict[SceneKind, Mapping[str, content.Pictured]] = {
    SceneKind.TWIST: content.TWISTS,
    SceneKind.OBSTACLE: content.OBSTACLES,
    SceneKind.ARTEFACT: content.ARTEFACTS,
    SceneKind.RESOURCE: content.RESOURCES,
    SceneKind.TRADER: content.PEOPLE,
    SceneKind.STRANGER: content.PEOPLE,
}


def _subject(scene: Scene) -> content.Pictured | None:
    return _CATALOGUES[scene.kind].get(scene.subject) if scene.kind in _CATALOGUES else None


def title(state: State, scene: Scene) -> Msg:
    if subject := _subject(scene):
        return Msg(f"hackd6.scene.about.{scene.kind}", name=subject.name)
    if state.mission and scene.kind in (SceneKind.BRIEFING, SceneKind.FINALE):
        return Msg(f"hackd6.scene.about.{scene.kind}", name=content.GOALS[state.mission.goal].name)
    return Msg(f"hackd6.scene.title.{'fight' if scene.kind in _CATALOGUES else scene.kind}")


def drawing(state: State, scene: Scene | None) -> str:
    subject = _subject(scene) if scene else None
    if scene and state.mission and scene.kind in (SceneKind.BRIEFING, SceneKind.FINALE):
        subject = content.GOALS[state.mission.goal]
    if subject:
        return subject.drawing
    in_port = scene.kind is SceneKind.HOMECOMING if scene else not state.tonight
    return "defense-satellite" if in_port else "interceptor-ship"


def setting(state: State, scene: Scene) -> list[Value]:
    """What the party sees as the scene opens."""
    if subject := _subject(scene):
        return [subject.description] if subject.description else []
    mission = state.mission
    if mission and scene.kind is SceneKind.BRIEFING:
        parts = (
            content.PATRONS[mission.patron],
            content.GOALS[mission.goal],
            content.PLACES[mission.place],
        )
        return [part.description for part in parts]
    if mission and scene.kind is SceneKind.FINALE:
        return [content.GOALS[mission.goal].finale]
    if scene.kind in (SceneKind.BRIEFING, SceneKind.GUARDS, SceneKind.THREAT, SceneKind.WILD):
        return [Msg(f"hackd6.scene.setting.{scene.kind}")]
    return []


def open_scene(play: Table, scene: Scene, dice: Sequence[Die] = ()) -> Scene:
    state = play.state
    state.scene, state.enemies = scene, {}
    if scene.kind is not SceneKind.TWIST:
        state.spent = []
    play.log(title(state, scene), Tone.SCENE, dice=dice)
    for text in setting(state, scene):
        play.log(Msg("hackd6.scene.text", text=text), Tone.STORY)
    return scene


def close_scene(play: Table, scene: Scene, went_well: bool | None = None) -> None:
    scene.over, play.state.enemies = True, {}
    play.announce(SceneResult(went_well))


def tell(play: Table, message: Msg, tone: Tone = Tone.STORY, dice: Sequence[Die] = ()) -> None:
    """Log it, and keep it on the table until the next scene."""
    play.log(message, tone, dice=dice)
    if play.state.scene:
        play.state.scene.told.append(message)


def on_stage(play: Table, character: str, *kinds: SceneKind) -> tuple[Scene, Character]:
    """The open scene, and the character who acts in it."""
    scene = play.state.scene
    if scene is None or scene.over or scene.kind not in kinds or play.state.fight:
        raise Refusal(Msg("hackd6.why.not_now"))
    play.needs(lambda: play.state.scene is scene and not scene.over)
    return scene, acting(play, character)
