"""A file's bytes as clean text."""

import re
import unicodedata

from core.base.encodings import ENCODINGS, guess_encoding
from core.base.message import Msg, Refusal
from core.exchange.readers.report import Reading

_SAMPLE = 100_000
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"
_INVISIBLE = re.compile(
    _COLOUR_CODE + "|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\u2028\u2029]")


def decode(data: bytes, reading: Reading) -> str:
    chosen = reading.options.encoding
    encoding = chosen or guess_encoding(data)
    text = data.decode(encoding, "replace")
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_BINARY.findall(sample)) > 2 + len(sample) // 20:
        raise Refusal(Msg("importing.not_text"))
    # Unicode proves itself, unless some of it is damaged.
    if chosen or not encoding.startswith("utf") or "\ufffd" in text:
        reading.report.encoding = encoding
    if not chosen and not encoding.startswith("utf"):
        reading.note(Msg("importing.guessed_encoding", encoding=ENCODINGS.get(encoding, encoding)))
    if "\ufffd" in text:
        reading.warn(Msg("importing.lost_letters"))
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end, composed accents, and no control characters."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
