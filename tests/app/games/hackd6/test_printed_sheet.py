import pytest

from app.wording import Wording
from core.base.message import LANGUAGES, Text
from core.games.hackd6.character.creation import Draft, build
from core.games.hackd6.character.gear import Item, Pet, Ware
from core.games.hackd6.content import ANCESTRIES, PROFESSIONS, Condition, Stat, abilities_of
from tests.app.printing.reading import AWKWARD, describe_at_length, missing, sheet_of, text_of

pytestmark = pytest.mark.usefixtures("qapp")


def fullest():
    character = build(Draft("x", ancestry="valmeri", profession="explorer"))
    character.level, character.conditions = 40, dict.fromkeys(Condition, 1)
    character.pet = Pet(name=Text("Fiamma"), hp=3, max_hp=40)
    for ware in Ware:
        for kind in ware.catalogue:
            character.receive(Item(ware=ware, kind=kind, value=25, understood=True))
    return describe_at_length(character)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_character_loses_nothing(language, tmp_path):
    character, say = fullest(), Wording(language).say
    pdf = sheet_of("hackd6", character, language, tmp_path)
    expected = [
        character.name,
        character.player,
        "Fiamma",
        ANCESTRIES["valmeri"].name,
        *(s.label for s in Stat),
    ]
    expected += [text for one in abilities_of("explorer") for text in (one.name, one.description)]
    expected += [text for item in character.items for text in (item.name, item.summary)]
    assert len(pdf.pages) > 1 and not missing(pdf, [*map(say, expected), *character.notes.split()])
    assert AWKWARD in text_of(pdf)


@pytest.mark.parametrize("profession", PROFESSIONS)
def test_a_veteran_of_any_profession_fits_one_page(profession, tmp_path):
    character = build(Draft("Sefa", ancestry="valmeri", profession=profession))
    character.level, character.notes = 10, "Owes the harbour master forty credits."
    assert len(sheet_of("hackd6", character, "it", tmp_path).pages) == 1


def test_a_synth_mercenary_has_the_right_numbers(tmp_path):
    text = text_of(
        sheet_of("hackd6", build(Draft("Io", ancestry="synth", profession="mercenary")), "en", tmp_path)
    )
    for figure in ["Toughness 4", "Dexterity 3", "Mind 4", "Instinct 3", "Maximum 16"]:
        assert figure in text
