"""From bytes to text, in whatever encoding they were saved."""

import codecs
import re
import unicodedata

from core.base.message import Msg, Refusal
from core.exchange.readers.report import Reading

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows, a Mac's Excel, "CSV (MS-DOS)" and Latin-9. The first wins a tie.
_WESTERN = ("cp1252", "mac_roman", "cp850", "iso8859_15")
_OTHERS = ["cp1250", "cp1251", "cp1253", "koi8_r", "cp866", "gb18030", "big5", "cp932", "euc_jp", "cp949"]
_OUR_LETTERS = "àèéìòùäöåÀÈÉÄÖÅ"
_NEIGHBOURS_LETTERS = "áâãæçêëíîïñóôõøúûüßšžœÜÇÑÆØÌÒÙ"
_SIGNS = "–—‘’“”…•€£°½¼¾×«»§±·²³©®™µ\xa0"
_SAMPLE = 100_000
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"
_INVISIBLE = re.compile(
    _COLOUR_CODE + "|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\u2028\u2029]")


def decode(data: bytes, reading: Reading) -> str:
    text = _characters(data, reading)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_BINARY.findall(sample)) > 2 + len(sample) // 20:
        raise Refusal(Msg("importing.not_text"))
    if "\ufffd" in text:
        reading.warn(Msg("importing.lost_letters"))
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end, composed accents, and no control characters."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))


def _characters(data: bytes, reading: Reading) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:2000]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 6 and min(even, odd) < max(even, odd) / 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    text = data.decode("utf-8-sig", "surrogateescape")
    undecoded = _UNDECODED.subn("", text)[1]
    if not undecoded:
        return text
    if _NOT_ASCII.subn("", text)[1] >= 2 * undecoded:
        # UTF-8 with a few lines added by a Windows program.
        return _UNDECODED.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text)
    return data.decode(_legacy_encoding(data, reading), "replace")


def _legacy_encoding(data: bytes, reading: Reading) -> str:
    first = _HIGH_RUN.search(data)
    start = data.rfind(b"\n", 0, first.start()) + 1 if first else 0
    sample = data[start : start + _SAMPLE]
    runs = [len(run) for run in _HIGH_RUN.findall(sample)]
    scores = {encoding: _plausibility(sample.decode(encoding, "replace")) for encoding in _WESTERN}
    best = max(scores, key=scores.__getitem__)
    # Statistics go wrong on a short list with two accents, so they judge only what is not Western.
    if sum(runs) <= 2.5 * len(runs) and scores[best] >= 0.9:
        return best
    from charset_normalizer import from_bytes

    guess = from_bytes(sample[: sample.rfind(b"\n") + 1] or sample, cp_isolation=[*_OTHERS, "cp1252"]).best()
    encoding = guess.encoding if guess else best
    reading.warn(Msg("importing.guessed_encoding", encoding=encoding))
    return encoding


def _plausibility(text: str) -> float:
    """From 0 to 2: how well the characters beyond ASCII suit Italian, Finnish or English."""
    scores = []
    for found in _NOT_ASCII.finditer(text):
        sign, before, after = (
            found[0],
            text[found.start() - 1 : found.start()],
            text[found.end() : found.end() + 1],
        )
        if sign.isupper() and before.islower():
            scores.append(0)
        elif sign in _OUR_LETTERS:
            scores.append(0 if before.isdigit() and after.isdigit() else 2)
        elif sign in _SIGNS:
            scores.append(0 if before.isalpha() and after.isalpha() and sign not in "’–—\xa0" else 2)
        else:
            scores.append(sign in _NEIGHBOURS_LETTERS and (before.isalpha() or after.isalpha()))
    return sum(scores) / max(len(scores), 1)
