"""The words that head columns, in Italian, English and Finnish."""

import re
from functools import lru_cache

from core.base.folding import fold

_NOT_A_LETTER = re.compile(r"[\W_]+")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_LONGEST = 80


def key(text: str) -> str:
    """A name as it is compared: without case, accents, spaces or punctuation."""
    return _NOT_A_LETTER.sub("", fold(text))


@lru_cache(maxsize=4096)
def keys(header: str) -> tuple[str, ...]:
    """The ways to read a header such as "Challenge (CR)": whole, and without its brackets."""
    if len(header) > _LONGEST:
        return ()
    return key(header), key(_BRACKETED.sub("", header))


def among(header: str, vocabulary: frozenset[str]) -> bool:
    return not vocabulary.isdisjoint(keys(header))


def _words(text: str) -> frozenset[str]:
    return frozenset(map(key, text.split(",")))


ROLL = _words(
    "roll, rolls, die, dice, die roll, dice roll, range, roll range, tiro, dado, dadi, lancio, intervallo,"
    "tiro del dado, heitto, noppa, nopat, nopanheitto, silmäluku, väli"
)
LOWEST = _words(
    "min, minimum, from, low, floor, start, roll min, min roll, da, minimo, alkaen, alaraja, minimi"
)
HIGHEST = _words(
    "max, maximum, to, high, ceiling, end, roll max, max roll, a, massimo, asti, yläraja, maksimi"
)
WEIGHT = _words("weight, weighting, peso, paino, painotus")
CHANCE = _words("chance, probability, odds, probabilità, todennäköisyys")
RESULT = _words("result, results, text, entry, outcome, risultato, risultati, esito, testo, tulos, teksti")
TABLE = _words("table, table name, tabella, taulukko")
DESCRIPTION = _words(
    "description, desc, details, detail, notes, note, remarks, comment, comments, descrizione, dettagli,"
    "commento, commenti, kuvaus, lisätiedot, muistiinpanot, huomautus, huomautukset, huom, kommentti,"
    "effect, effects, effetto, effetti, vaikutus"
)
SOURCE = _words("source, author, credit, credits, fonte, autore, lähde, tekijä")
LICENCE = _words("licence, license, licenza, lisenssi")
COUNT = _words(
    "no, number, no appearing, number appearing, count, qty, quantity, numero, quantità, määrä, lkm"
)
MEASURE = _words(
    "cost, price, charges, level, xp, distance, costo, prezzo, cariche, livello, distanza, hinta, taso, matka"
)
FLAG = _words("true, false, yes, no, x, vero, falso, sì, tosi, epätosi, kyllä, ei")
TOTAL = _words("total, totals, grand total, sum, totale, somma, yhteensä, summa")

NAME = _words(
    "name, creature name, monster name, creature, monster, enemy, npc, nome, nome creatura, nome mostro,"
    "creatura, mostro, nemico, nimi, olennon nimi, hirviön nimi, olento, otus, hirviö, vihollinen"
)
PLAIN_NAME = _words("name, nome, nimi")
CHALLENGE = _words(
    "cr, challenge, challenge rating, gs, sfida, grado di sfida, grado sfida, ha, haaste, haastearvo"
)
HABITAT = _words("habitat, environment, environments, terrain, ambiente, terreno, elinympäristö, ympäristö")
# Besides each field's own name and wording.
STATS = {
    "attack": _words("atk, att, attack, attacco, hyökkäys, hyö"),
    "defence": _words("def, dif, defence, defense, difesa, puolustus, puo"),
    "hp": _words("hp, hit points, pv, pf, punti vita, punti ferita, kp, kestopisteet, osumapisteet"),
}
