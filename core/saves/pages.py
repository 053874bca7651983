"""A library item with many rows is stored in pages, so that editing one cell rewrites one page."""

import re
from collections.abc import Callable

from pydantic_core import from_json, to_json

from core.base.model import Model
from core.storage.history import Bodies
from core.storage.sqlite_file import Garbled

PAGE = "page"  # the keys of all pages but the first start with this kind
ROWS_ON_A_PAGE = 25

_MORE = re.compile(r',"more_pages":([0-9]{1,6})\}$')


def paged(key: str, item: Model) -> dict[str, str]:
    """The item's own document has its first rows, and says how many pages follow."""
    if len(getattr(item, "rows", ())) <= ROWS_ON_A_PAGE:
        return {key: item.model_dump_json()}
    fields = item.as_json()
    rows = fields["rows"]
    first, *more = (rows[start : start + ROWS_ON_A_PAGE] for start in range(0, len(rows), ROWS_ON_A_PAGE))
    documents = {key: {**fields, "rows": first, "more_pages": len(more)}}
    documents |= {f"{PAGE}/{key}/{number}": page for number, page in enumerate(more)}
    return {key: to_json(document).decode() for key, document in documents.items()}


def page_keys(key: str, body: str | None) -> list[str]:
    more = _MORE.search((body or "")[-24:])
    return [f"{PAGE}/{key}/{number}" for number in range(int(more[1]))] if more else []


def whole(key: str, body: str, read: Callable[[list[str]], Bodies]) -> str:
    """Raises ValueError if a page is missing or cannot be read."""
    if not (keys := page_keys(key, body)):
        return body
    try:
        fields = from_json(body)
        del fields["more_pages"]
        pages = [body, *read(keys).values()]
        fields["rows"] += [row for page in pages[1:] for row in from_json(page or "")]
    except (KeyError, TypeError) as error:
        raise ValueError(f"the pages of {key} do not fit together") from error
    joined = to_json(fields).decode()
    return Garbled(joined) if any(isinstance(page, Garbled) for page in pages) else joined


def item_key(key: str) -> str:
    """Of the item that a document is part of."""
    return key.removeprefix(f"{PAGE}/").rpartition("/")[0] if key.startswith(f"{PAGE}/") else key
