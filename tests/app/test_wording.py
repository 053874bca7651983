from fractions import Fraction

import pytest

from app.wording import Wording
from core.base.message import Msg, Noun, Passage, Text, decode, encode


@pytest.mark.parametrize(
    ("value", "language", "words"),
    [
        (Fraction(2, 3), "en", "66.7%"),
        (Fraction(2, 3), "fi", "66,7 %"),
        (Fraction(1, 2), "it", "50%"),
        (Fraction(1, 10**6), "en", "<0.1%"),
        (Fraction(10**6 - 1, 10**6), "en", ">99.9%"),
        (-3, "en", "−3"),
        (Msg("toy.deals", n=1), "it", "1 danno"),
        (Msg("toy.deals", n=0), "fi", "0 vahinkoa"),
        (Msg("toy.hits", name="{name} <b>"), "en", "{name} <b> hits."),
        (Msg("toy.hits", name=Text({"en": "Crab", "fi": "Rapu"})), "fi", "Rapu osuu."),
    ],
)
def test_values_are_worded_and_survive_storage(value, language, words):
    assert Wording(language).say(decode(encode(value))).replace("\xa0", " ") == words


def test_a_list_ends_with_the_languages_conjunction():
    assert Wording("it").say(["a", "b", "c"], "and") == "a, b e c"


def test_an_unknown_id_shows_as_itself_and_is_logged(everything_has_its_wording):
    assert Wording("fi").say(Msg("../nowhere.at_all")) == "../nowhere.at_all"
    assert everything_has_its_wording.pop() == "No wording for ../nowhere.at_all in fi"


PUP = Noun(
    Text({"en": "Ember pup", "it": "Cucciolo di brace", "fi": "Pieni hehkupentu"}),
    {
        "en": {},
        "it": {"gender": "m", "plural": "cuccioli di brace"},
        "fi": {"gen": "pienen hehkupennun", "par": "pientä hehkupentua", "ill": "pieneen hehkupentuun"},
    },
)
SHARD = Noun("Scheggia bekmer", {"it": {"gender": "f", "plural": "schegge bekmer"}})
GIULIA = Noun("Giulia", {"gender": "f"})
RATS = Noun("Rotat", {"fi": {"number": "plural", "gen": "rottien", "par": "rottia", "ade": "rotilla"}})


@pytest.mark.parametrize(
    ("language", "template", "value", "words"),
    [
        ("en", "{x}", PUP.numbered(2), "Ember pup 2"),
        ("en", "{x:The}", PUP.numbered(2), "The second ember pup"),
        ("en", "{x:one}", PUP, "an ember pup"),
        ("en", "{x} {x:is/are}", PUP.counted(3), "three ember pups are"),
        ("en", "{x:own} {x:his|her|their}", Noun("Bo"), "Bo’s their"),
        ("en", "{x:The}", Noun("Goblin").numbered(2), "Goblin 2"),
        ("en", "{x:And the}", [PUP, GIULIA], "The ember pup and Giulia"),
        ("it", "{x:da}", PUP.numbered(2), "dal secondo cucciolo di brace"),
        ("it", "{x:a}", PUP.numbered(8), "all’ottavo cucciolo di brace"),
        ("it", "{x:di}", PUP.counted(2), "dei due cuccioli di brace"),
        ("it", "{x}", SHARD.counted(3), "tre schegge bekmer"),
        ("it", "{x}", SHARD.counted(1), "una scheggia bekmer"),
        ("it", "{x:in}", Noun("Sciame", {"it": {"gender": "m"}}), "nello sciame"),
        (
            "it",
            "{x:su}",
            Noun("Ortica", {"it": {"gender": "f", "article": True}}),
            "sull’ortica",
        ),
        ("it", "{x:da} {x:avvelenato|avvelenata}", GIULIA, "da Giulia avvelenata"),
        ("it", "{x:è caduto|è caduta|cade}", "Bo", "cade"),
        ("it", "{x:caduto|caduta/caduti|cadute}", [GIULIA, SHARD], "cadute"),
        ("it", "{x:words}", 3, "tre"),
        ("fi", "{x:all}", PUP.numbered(3), "kolmannelle pienelle hehkupennulle"),
        ("fi", "{x:ine} {x:ess}", PUP, "pienessä hehkupennussa pienenä hehkupentuna"),
        ("fi", "{x:obj}", PUP.counted(3), "kolme pientä hehkupentua"),
        ("fi", "{x:ela}", PUP.counted(7), "seitsemästä pienestä hehkupennusta"),
        ("fi", "{x:abl} {x:obj}", RATS, "rotilta rotat"),
        ("fi", "{x:gen} {x:par} {x:ill} {x:ade}", "Zeb", "Zebin Zebiä Zebiin Zebillä"),
        (
            "fi",
            "{x:gen} {x:par} {x:ill} {x:ela}",
            "Iso Väinö",
            "Iso Väinön Iso Väinöä Iso Väinöön Iso Väinöstä",
        ),
        ("fi", "{x:all} {x:par}", "Virtanen", "Virtaselle Virtasta"),
        ("fi", "{x:all} {x:par}", Noun("Pekka", {"proper": True, "fi": {"gen": "Pekan"}}), "Pekalle Pekkaa"),
    ],
)
def test_names_take_the_form_that_a_sentence_asks_for(language, template, value, words):
    assert Wording(language).say(decode(encode(Passage(Text(f"({template})"), x=value)))) == f"({words})"


def test_a_profession_agrees_with_its_bearer():
    scout = Noun(Text({"en": "Scout", "it": "Esploratore"}), {"it": {"feminine": "Esploratrice"}})
    assert [Wording("it").say(scout.agreeing(gender)) for gender in ("f", "m", None)] == [
        "Esploratrice",
        "Esploratore",
        "Esploratore",
    ]


BRANDA = Noun(
    Text({"en": "Inspector Branda", "it": "Ispettrice Branda", "fi": "Tarkastaja Branda"}),
    {
        "proper": True,
        "gender": "f",
        "short": "Branda",
        "it": {"gender": "f", "bare": "ispettrice Branda", "article": True},
    },
)


@pytest.mark.parametrize(
    ("language", "written", "read"),
    [
        ("en", "{p:She|She} is {p}. {p:own} hat is off.", "She is Inspector Branda. Branda’s hat is off."),
        (
            "it",
            "{p:the} è {p:stanco|stanca}. Ditelo {p:a}.",
            "L’ispettrice Branda è stanca. Ditelo a Branda.",
        ),
        (
            "it",
            "«Alt!» dice {p:the}. {q:di} non si sa.",
            "«Alt!» dice l’ispettrice Branda. Di Ada non si sa.",
        ),
        ("fi", "{p} odottaa. Kertokaa {p:all}.", "Tarkastaja Branda odottaa. Kertokaa Brandalle."),
    ],
)
def test_a_scene_capitalises_a_name_after_a_full_stop_and_shortens_it_the_second_time(
    language, written, read
):
    passage = Passage(Text({language: written}), p=BRANDA, q=Noun("Ada"))
    assert Wording(language).say(decode(encode(passage))) == read
