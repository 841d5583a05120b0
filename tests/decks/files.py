"""Small files, made in memory."""

from io import BytesIO

from openpyxl import Workbook

from fourleaf import decks


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def read(content, **choices):
    return decks.read(content if isinstance(content, bytes) else content.encode(), **choices)


def codes(content, **choices):
    return [remark.code for remark in read(content, **choices).remarks]
