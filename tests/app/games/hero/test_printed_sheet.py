import pytest

from app.wording import Wording
from core.base.message import LANGUAGES, Text
from core.games.hero.character import describing
from core.games.hero.character.sheet import Sheet
from core.games.hero.content import Armour, CombatLevel, MartialArt, Power, Skill, Weapon
from core.games.hero.state import Character
from tests.app.printing.reading import AWKWARD, describe_at_length, missing, sheet_of, text_of

pytestmark = pytest.mark.usefixtures("qapp")


def fullest():
    lists = {"skills": Skill, "arts": MartialArt, "weapons": Weapon, "armour": Armour, "powers": Power}
    sheet = Sheet.checked(
        {name: list(model.catalogue()) for name, model in lists.items()}
        | {"strength": 999, "body": 999, "dexterity": 110}
    )
    sheet.levels = [CombatLevel(name=Text(f"Drill {number}")) for number in range(20)]
    sheet.skills.append(Skill(name=Text("Lore of " + "very " * 60 + "old things")))
    return describe_at_length(Character(id="c1", name="x", concept=Text("A long story. " * 60), sheet=sheet))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_character_loses_nothing(language, tmp_path):
    character, say = fullest(), Wording(language).say
    own = character.sheet
    pdf = sheet_of("hero", character, language, tmp_path)
    items = [*own.skills, *own.levels, *own.arts, *own.manoeuvres, *own.weapons, *own.armour, *own.powers]
    expected = [character.name, character.player, *(item.name for item in items)]
    expected += [
        text for power in own.powers for text in (power.description, describing.power_words(power, own))
    ]
    assert len(pdf.pages) > 1 and not missing(pdf, [*map(say, expected), *character.notes.split()])
    assert AWKWARD in text_of(pdf) and text_of(pdf).count("story.") == 60


def test_figured_values_and_rolls_are_worked_out(tmp_path):
    character = Character(id="c1", name="Ada", sheet=Sheet(strength=11, constitution=13, body=14))
    pdf = sheet_of("hero", character, "en", tmp_path)
    assert not missing(pdf, ["STUN 27", "BODY 14", "CON 13 12-", "END 26", "Unarmed 2d6N"])


def test_a_sixth_edition_sheet_has_its_sections_and_no_com(tmp_path):
    traits = {"perks": [{"name": "Reeve"}], "languages": [{"name": "Fae"}], "gear": ["rope"]}
    sheet = Sheet.checked({"edition": 6, "complications": ["debt"], **traits})
    pdf = sheet_of("hero", Character(id="c1", name="Ada", sheet=sheet, money=137), "en", tmp_path)
    assert not missing(pdf, ["Reeve", "Fae", "Climbing rope", "moneylender", "137"])
    assert "COM" not in text_of(pdf).split()
