"""From bytes to text, for every file that a user brings."""

# Python's name for each, and the one that people know.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32-le": "UTF-32 LE",
    "utf-32-be": "UTF-32 BE",
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "iso8859-15": "ISO 8859-15",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp866": "DOS 866",
    "koi8-r": "KOI8-R",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "Windows-949",
}
# A short Italian or Finnish list fits these as well as its own, so they are read only when chosen.
_LOOKALIKES = {"iso8859-15", "cp1250"}
_GUESSES = [*(name for name in ENCODINGS if name not in _LOOKALIKES), "utf-8-sig", "utf-16", "utf-32"]


def guess_encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_GUESSES, compat_names=False)
    return found["encoding"] or "utf-8"
