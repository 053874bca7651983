"""Reads a small file, and gives what was found in a form that is easy to compare."""

from io import BytesIO

import pytest

from app.wording import say
from core.base.message import Refusal
from core.exchange.readers.reading import read_content
from core.exchange.readers.report import Options


def read(content, **options):
    report = read_content(content.encode() if isinstance(content, str) else content, Options(**options))
    assert all(map(say, [*report.warnings, *report.notes]))
    return report


def rows(table):
    return [(row.min, row.max, say(row.text)) for row in table.rows]


def tables(content):
    return [(say(table.name), table.dice, rows(table)) for table in read(content).tables]


def warnings(report):
    return "\n".join(map(say, report.warnings))


def refusal(content, **options):
    with pytest.raises(Refusal) as caught:
        read(content, **options)
    return say(caught.value.reason)


def workbook(**sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    out = BytesIO()
    book.save(out)
    return out.getvalue()
