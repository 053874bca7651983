import pytest

from app.wording import Wording
from core.base.message import LANGUAGES
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games.hero.character.sheet import Sheet
from core.games.hero.content import Armour, Power, Weapon
from tests.core.games.hero.arena import HERO, Arena, creature


def in_each_language(message):
    return [Wording(language).say(message) for language in ("en", "it", "fi")]


def test_a_blow_names_its_target_and_weapon_in_a_sentence():
    arena = Arena({"dexterity": 30, "weapons": ["sword"]}, foes=0)
    arena.do(Call("add_creature", creature=creature("gate_guard").as_json(), count=2))
    assert in_each_language(arena.news[-1].message) == [
        "Two gate guards appear",
        "Compaiono due guardie cittadine",
        "Paikalle ilmestyy kaksi portinvartijaa",
    ]
    arena.roll(2)
    arena.select(target="o3", attack="sword")
    arena.roll(3)
    assert in_each_language(arena.news[0].message) == [
        "Ada hits the second gate guard with a sword",
        "Ada colpisce la seconda guardia cittadina con la spada",
        "Ada osuu toiseen portinvartijaan miekalla",
    ]
    assert arena.news[0].about == (HERO, "o3")


@pytest.mark.parametrize(
    ("gender", "said"),
    [("f", "Ada è stordita"), ("m", "Ada è stordito"), (None, "Ada accusa lo stordimento")],
)
def test_a_state_agrees_with_its_bearer(gender, said):
    arena = Arena()
    arena.do(Call("set_grammar", character=HERO, gender=gender, genitive=""))
    arena.do(Call("set_state", figure=HERO, state="stunned", on=True))
    assert Wording("it").say(arena.news[0].message) == said


def test_every_shipped_name_has_its_grammar():
    sheets = [Sheet.checked(one.stats) for one in shipped_creatures("hero")]
    named = [
        *shipped_creatures("hero"),
        *(one for sheet in sheets for one in (*sheet.weapons, *sheet.powers)),
    ]
    named += [one for model in (Weapon, Armour, Power) for one in model.catalogue().values()]
    assert not [one.id for one in named if not one.grammar.keys() >= set(LANGUAGES)]


def test_a_weapon_stored_without_grammar_borrows_the_catalogue_s():
    stored = Weapon.catalogue()["sword"].as_json()
    del stored["grammar"]
    assert Wording("fi").say(Weapon.checked(stored).noun, "ade") == "miekalla"
