import json
from pathlib import Path

import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.games import load_game
from core.games.hero.character.hdc import document
from core.games.hero.switches import Switches
from tests.playing import Table, read_in_every_language

SAMPLES = Path(__file__).parents[6] / "shared" / "samples" / "hdc"
read = load_game("hero").read_character


def hdc(powers="", skills="", arts="", equipment="", name="Niccolò Väisälä", edition="COM", **levels):
    stats = "".join(
        f'<{stat} XMLID="{stat}" LEVELS="{levels.get(stat, 0)}"/>'
        for stat in ("STR", "DEX", "CON", "BODY", "INT", "EGO", "PD", "SPD", "RUNNING", edition)
    )
    return f"""<?xml version="1.0" encoding="UTF-16"?>
<CHARACTER version="6.0"><CHARACTER_INFO CHARACTER_NAME="{name}"/>
<CHARACTERISTICS>{stats}</CHARACTERISTICS><SKILLS>{skills}</SKILLS><MARTIALARTS>{arts}</MARTIALARTS>
<POWERS>{powers}</POWERS><EQUIPMENT>{equipment}</EQUIPMENT></CHARACTER>"""


def sheet_of(**parts):
    return read(hdc(**parts).encode("utf-16")).character.sheet


def power(kind, levels=0, inner="", more=""):
    return f'<POWER XMLID="{kind}" LEVELS="{levels}" ALIAS="{kind.title()}" {more}>{inner}</POWER>'


@pytest.mark.skipif(not SAMPLES.exists(), reason="real Hero Designer files are not part of the project")
def test_real_files_give_their_known_values_and_can_fight():
    expected = json.loads((SAMPLES / "expected.json").read_bytes())
    assert expected
    for file, known in expected.items():
        imported = read((SAMPLES / file).read_bytes())
        assert (imported.character.name, imported.character.sheet.edition) == (
            known["name"],
            known["edition"],
        )
        assert {stat: imported.characteristics[stat] for stat in known["values"]} == known["values"], file
        read_in_every_language(list(imported.warnings))
        table = Table("hero", load_game("hero").new_state())
        table.do(Call("add_character", character=imported.character.as_json()))
        table.do(Call("add_creature", creature=imported.creature.as_json(), count=1))
        for _ in range(8):
            table.proceed()


@pytest.mark.parametrize(
    "encoding", ["utf-16", "utf-16-be", "utf-16-le", "utf-8", "utf-8-sig", "utf-32", "cp1252"]
)
def test_the_bytes_decide_the_encoding_not_the_declaration(encoding):
    imported = read(("\r\n" + hdc(STR=1, CON=3, BODY=4)).encode(encoding))
    assert (imported.character.name, imported.characteristics["STUN"]) == ("Niccolò Väisälä", 27)


def test_the_sixth_edition_keeps_its_own_values():
    imported = read(hdc(edition="OCV", OCV=2, DEX=20, STR=20, RUNNING=3).encode())
    assert [imported.characteristics[stat] for stat in ("OCV", "SPD", "PD", "STUN")] == [5, 2, 2, 20]
    assert imported.character.sheet.value("RUN", Switches()) == 15


@pytest.mark.parametrize(("modifier", "pd"), [("", 4), ('<MODIFIER XMLID="NOFIGURED"/>', 2)])
def test_a_characteristic_bought_as_a_power_feeds_figured_values_unless_it_says_not(modifier, pd):
    sheet = sheet_of(powers=power("COMPOUNDPOWER", inner=f'<STR XMLID="STR" LEVELS="10">{modifier}</STR>'))
    assert (sheet.strength, sheet.value("PD", Switches())) == (20, pd)


@pytest.mark.parametrize(
    ("kind", "adder", "dice", "ranged"),
    [
        ("HKA", "PLUSONEPIP", "1d6+1K", False),
        ("RKA", "MINUSONEPIP", "2d6-1K", True),
        ("ENERGYBLAST", "PLUSONEHALFDIE", "1½d6N", True),
        ("HANDTOHANDATTACK", "", "1d6N", False),
    ],
)
def test_attacks(kind, adder, dice, ranged):
    (weapon,) = sheet_of(powers=power(kind, 1, f'<ADDER XMLID="{adder}"/>')).weapons
    assert (weapon.name.raw, weapon.damage, weapon.ranged) == (kind.title(), dice, ranged)


def test_defences():
    powers = power("ARMOR", more='PDLEVELS="4" EDLEVELS="1"') + power("COMBAT_LUCK", 1)
    sheet = sheet_of(powers=powers + power("DAMAGERESISTANCE", more='PDLEVELS="5" EDLEVELS="9"'), PD=6)
    assert sheet.protection("PD", Switches()) == (3, 12)
    assert sheet.protection("ED", Switches()) == (0, 6)


def test_pieces_of_armour_are_not_summed():
    pieces = (("Helmet", 6), ("Mail", 4), ("Boots", 2))
    sheet = sheet_of(
        equipment="".join(power("FORCEFIELD", more=f'NAME="{n}" PDLEVELS="{pd}"') for n, pd in pieces)
    )
    assert sheet.protection("PD", Switches()).resistant == 4


def test_skills_levels_and_manoeuvres():
    sheet = sheet_of(
        DEX=8,
        powers=power("HKA", 1, more='NAME="Iron Battle Axe"') + power("RKA", 1),
        skills="""<SKILL XMLID="STEALTH" ALIAS="Stealth" CHARACTERISTIC="DEX" LEVELS="1"/>
        <SKILL XMLID="KNOWLEDGE_SKILL" ALIAS="KS" INPUT="Herbs" CHARACTERISTIC="GENERAL" FAMILIARITY="Yes"/>
        <SKILL XMLID="COMBAT_LEVELS" LEVELS="3" OPTIONID="SINGLE" OPTION_ALIAS="Battleaxe"/>
        <SKILL XMLID="COMBAT_LEVELS" LEVELS="1" OPTIONID="HTH" OPTION_ALIAS="with HTH Combat"/>""",
        arts="""<LIST ID="7" ALIAS="Boxing"/><EXTRADC XMLID="EXTRADC" LEVELS="1"/>
        <MANEUVER PARENTID="7" ALIAS="Slip" OCV="--" DCV="+5" BASECOST="4.0"
          EFFECT="Dodge all attacks, Abort"/>
        <MANEUVER PARENTID="7" ALIAS="Hook" OCV="-2" DCV="+1" DC="4" BASECOST="5.0"
          EFFECT="[NORMALDC] Strike"/>""",
    )
    assert [(one.name.raw, sheet.skill_roll(one)) for one in sheet.skills] == [
        ("Stealth", 14),
        ("KS: Herbs", 8),
    ]
    axe, melee = sheet.levels
    assert (axe.count, axe.serves, axe.attacks, melee.scope) == (3, "ocv", [sheet.weapons[0].id], "melee")
    assert (sheet.arts[0].name.raw, sheet.arts[0].cost) == ("Boxing", 9)
    assert [(m.kind, m.ocv, m.dcv, m.classes) for m in sheet.manoeuvres] == [
        ("dodge", 0, 5, 0),
        ("strike", -2, 1, 5),
    ]


def test_what_cannot_be_played_is_noted_and_reported():
    imported = read(hdc(powers=power("FLIGHT", 10), name="").encode())
    assert imported.character.notes == "Flight (10)"
    assert [say(one) for one in imported.warnings] == [
        "The file gives no name, so the character is called “Hero”.",
        "Kept only as a note: Flight (10)",
    ]


@pytest.mark.parametrize(
    "data", [b"", b"name,gs\nRat,1", b"<html><CHARACTER/></html>", b"\xff\xfe\x00", b"<CHARACTERS/>"]
)
def test_a_file_of_another_kind_is_left_to_others(data):
    assert read(data) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (hdc()[:-30], "hero.hdc.broken"),
        ("<CHARACTER/>", "hero.hdc.not_a_character"),
        ('<!DOCTYPE CHARACTER [<!ENTITY a "b">]><CHARACTER>&a;</CHARACTER>', "hero.hdc.has_dtd"),
        (hdc(powers="<POWER>" * 40 + "</POWER>" * 40), "hero.hdc.too_deep"),
        (hdc(powers="<POWER/>" * 3000), "hero.hdc.too_many"),
        (hdc(STR="lots"), "hero.hdc.not_a_number"),
        (hdc(STR=5000), "engine.bad_field"),
    ],
    ids=lambda value: value if value.startswith(("hero", "engine")) else "",
)
def test_a_broken_file_is_refused_with_its_cause(text, reason):
    with pytest.raises(Refusal) as refusal:
        read(text.encode("utf-16"))
    assert refusal.value.reason.id == reason
    read_in_every_language(refusal.value.reason)


def test_a_file_past_the_size_limit_is_not_parsed():
    with pytest.raises(Refusal) as refusal:
        read(b"<CHARACTER>" + b" " * document.MAX_MEGABYTES * 2**20)
    assert refusal.value.reason.id == "hero.hdc.too_big"


@pytest.mark.parametrize(
    "limitation", ['XMLID="STRMINIMUM" OPTION_ALIAS="13"', 'XMLID="MODIFIER" ALIAS="STR Min: 13"']
)
def test_a_strength_minimum_is_read_however_it_was_written(limitation):
    imported = read(hdc(powers=power("HKA", 2, f"<MODIFIER {limitation}/>")).encode())
    assert (imported.character.sheet.weapons[0].strength_minimum, imported.warnings) == (13, [])


@pytest.mark.parametrize(
    ("framework", "pd", "strength"), [("MULTIPOWER", 8, 10), ("VPP", 8, 10), ("LIST", 11, 30)]
)
def test_only_the_strongest_defence_of_a_multipower_is_on(framework, pd, strength):
    slots = [
        power("ARMOR", more='PARENTID="1" PDLEVELS="3"'),
        power(
            "COMPOUNDPOWER", inner=power("FORCEFIELD", more='PDLEVELS="8"'), more='PARENTID="1" NAME="Ward"'
        ),
        '<STR XMLID="STR" ALIAS="STR" LEVELS="20" PARENTID="1"/>',
        power("RKA", 2, more='PARENTID="1"'),
    ]
    own = power("ARMOR", more='PDLEVELS="1"')
    imported = read(hdc(powers=f'<{framework} ID="1"/>{"".join(slots)}{own}').encode())
    sheet = imported.character.sheet
    assert (sheet.resistant["PD"], sheet.strength, len(sheet.weapons)) == (pd + 1, strength, 1)
    reported = "Counted: Ward. Not counted: Armor" in " ".join(map(say, imported.warnings))
    assert reported == ("STR (20)" in imported.character.notes) == (framework != "LIST")


def test_the_report_starts_with_what_changes_the_numbers():
    pieces = power("ARMOR", more='PDLEVELS="2"') + power("FORCEFIELD", more='PDLEVELS="3"')
    imported = read(hdc(powers=power("FLIGHT", 10), equipment=pieces).encode())
    assert [one.id for one in imported.warnings] == ["hero.hdc.one_armour", "hero.hdc.only_a_note"]
