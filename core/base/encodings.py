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
# With more to choose from, a short Italian list is taken for Russian.
_WESTERN = ("cp1252", "mac-roman", "cp850")
_UNICODE = ("ascii", "utf-8-sig", "utf-16", "utf-32", *(name for name in ENCODINGS if name.startswith("utf")))


def guess_encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _WESTERN, compat_names=False
    )
    return found["encoding"] if found["encoding"] and found["encoding"] != "ascii" else "utf-8"
