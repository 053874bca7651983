"""What a file says beyond plain numbers, and a newer file for a known character."""

import pytest

from app.wording import say
from core.engine.actions import Call
from core.games.hero.character.editing import TAKE_FIFTH
from core.games.hero.switches import Switches
from tests.core.games.hero.arena import HERO, Arena
from tests.core.games.hero.character.test_hdc import SAMPLES, hdc, power, read, sheet_of

MAGIC = '<SKILL XMLID="POWERSKILL" NAME="Magic" CHARACTERISTIC="INT"/>'
ROLL = '<MODIFIER XMLID="REQUIRESASKILLROLL" BASECOST="-0.5" OPTION_ALIAS="Magic Roll"/>'


def character(experience=0, more="", **parts):
    extra = f'<BASIC_CONFIGURATION EXPERIENCE="{experience}"/>{more}</CHARACTER>'
    return read(hdc(**parts).replace("</CHARACTER>", extra).encode()).character


def joined(who):
    arena = Arena(foes=0)
    arena.do(Call("add_character", character=who.as_json()))
    return arena


@pytest.mark.parametrize(("edition", "written", "classes"), [("COM", 4, 2), ("COM", 2, 2), ("OCV", 2, 2)])
def test_a_killing_strike_is_half_a_die(edition, written, classes):
    strike = f'<MANEUVER ALIAS="Killing Strike" DC="{written}" EFFECT="[KILLINGDC]"/>'
    assert sheet_of(arts=strike, edition=edition).manoeuvres[0].classes == classes


def test_what_is_cast_or_runs_out_is_a_spell_and_no_part_of_the_numbers():
    strength = '<STR XMLID="STR" LEVELS="20" NAME="Giant"><MODIFIER XMLID="CHARGES" OPTIONID="ONE"/></STR>'
    field = power("FORCEFIELD", 16, ROLL, 'PDLEVELS="8" EDLEVELS="8"')
    sheet = sheet_of(skills=MAGIC, powers=strength + field + power("HKA", 1, ROLL))
    giant, shield, hands = sheet.powers
    assert (sheet.strength, sheet.protection("PD", Switches()), sheet.weapons) == (10, (2, 0), [])
    assert (giant.effect, giant.stat, giant.dice, giant.charges) == ("bonus", "STR", "20", 1)
    assert (shield.defences, sheet.casting_roll(shield)) == ({"PD": 8, "ED": 8}, 10)
    assert (hands.ranged, hands.active, hands.real, sheet.casting_roll(hands)) == (False, 15, 10, 10)


def test_advantages_and_hindrances_come_in():
    powers = power("RKA", 2, '<MODIFIER XMLID="ARMORPIERCING"/>') + power(
        "ENERGYBLAST", 4, '<MODIFIER XMLID="NND"/>'
    )
    sheet = sheet_of(powers=powers + power("ENTANGLE", 3) + power("FLASH", 3))
    assert [(one.piercing, one.ignores_defences) for one in sheet.weapons] == [(True, False), (False, True)]
    assert [(one.effect, one.active) for one in sheet.powers] == [("entangle", 30), ("flash", 15)]


def test_overall_levels_add_to_skills_and_to_attacks():
    who = character(skills=MAGIC + '<SKILL XMLID="SKILL_LEVELS" LEVELS="2" OPTIONID="OVERALL"/>')
    assert who.sheet.skill_roll(who.sheet.skills[0]) == 13
    assert Arena(who.sheet.as_json()).prompt.target == 13


def test_complications_perks_languages_and_gear_have_their_sections():
    troubles = (
        '<DISAD XMLID="HUNTED" INPUT="The guild"/><DISAD XMLID="SOCIALLIMITATION" INPUT="Secret heir"/>'
    )
    more = f'<DISADVANTAGES>{troubles}</DISADVANTAGES><PERKS><PERK XMLID="CONTACT" NAME="Ugo"/></PERKS>'
    sheet = character(
        more=more,
        skills='<SKILL XMLID="LANGUAGES" INPUT="Fae"/>',
        equipment=power("CUSTOM", more='NAME="Coat"'),
    ).sheet
    assert [(one.name.raw, one.kind) for one in sheet.complications] == [
        ("The guild", "hunted"),
        ("Secret heir", "secret"),
    ]
    assert [one.name.raw for one in (*sheet.perks, *sheet.languages, *sheet.gear)] == ["Ugo", "Fae", "Coat"]


@pytest.mark.skipif(not SAMPLES.exists(), reason="real Hero Designer files are not part of the project")
def test_a_real_caster_s_rules_are_played():
    imported = read((SAMPLES / "6e_darci.hdc").read_bytes())
    sheet, powers = imported.character.sheet, {one.name.raw: one for one in imported.character.sheet.powers}
    renewal = powers["Self Renewal"]
    assert len(imported.warnings) < 10
    assert (renewal.self_only, renewal.time, renewal.active, renewal.endurance) == (True, "long", 55, 30)
    assert (powers["Healing Potion"].charges, powers["Healing Potion"].recharge) == (3, "never")
    assert [sheet.protection("PD", Switches(), spot).resistant for spot in (4, 10, 15, 17)] == [5, 4, 0, 2]


def test_a_newer_file_keeps_wounds_notes_and_typed_in_points():
    spells = power("RKA", 1, ROLL, 'NAME="Bolt"') + power("RKA", 1, ROLL, 'NAME="Dart"')
    arena = joined(character(12, skills=MAGIC, powers=spells))
    sheet = arena.state.characters["c2"].sheet.as_json()
    sheet["powers"][0]["active"] = 44
    arena.do(Call("set_sheet", character="c2", sheet=sheet))
    arena.do(Call("describe_character", character="c2", name="Nico", player="", notes="Owes Ada"))
    arena.correct("body", "c2", 6)
    arena.do(Call("award_experience", character="c2"))
    arena.roll(5)

    newer = character(15, skills=MAGIC, powers=spells.replace('LEVELS="1"', 'LEVELS="2"'), STR=3)
    arena.do(Call("update_character", character="c2", newer=newer.as_json()))
    assert list(arena.state.characters) == [HERO, "c2"]
    known = arena.state.characters["c2"]
    assert (known.name, known.notes, known.condition.body_lost, known.sheet.strength) == (
        "Nico",
        "Owes Ada",
        4,
        13,
    )
    assert [one.active for one in known.sheet.powers] == [44, 30]
    assert (known.earned, known.unspent) == (17, 2)


def test_a_fifth_edition_file_in_a_house_party_says_so_and_offers_the_preset():
    imported = read(hdc(DEX=10).encode())
    arena = joined(imported.character)
    offer = next(step for step in arena.position.steps if step.call == TAKE_FIFTH)
    assert (
        "with CV 7. This party’s rules make it 4." in say(offer.hint) in say(imported.cautions(arena.state))
    )
    arena.take(offer)
    assert arena.state.switches.combat_value == "dex_3" and not imported.cautions(arena.state)
