"""Catalogs of one's own."""

import re
from pathlib import Path

from babel.messages.pofile import read_po, write_po

from rollsheet.locale.catalogs import TEMPLATE

_GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπϊρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΪΡΣΤΘΩΫΧΥΖ",
)


def in_greek_letters(english):
    parts = re.split(r"(\{\w+\})", english)
    return "".join(part if part.startswith("{") else part.translate(_GREEK) for part in parts)


def made_up_catalog(path="my.po"):
    """Every message, with no Latin letter left. Babel writes it, as a translator's tool would."""
    with TEMPLATE.open("rb") as file:
        catalog = read_po(file, locale="el")
    for each in catalog:
        if each.pluralizable:
            each.string = tuple(map(in_greek_letters, each.id))
        elif each.id:
            each.string = in_greek_letters(each.id)
    with Path(path).open("wb") as file:
        write_po(file, catalog)
    return path


def small_catalog(entries, rule="nplurals=2; plural=(n != 1);", code="sv"):
    """The entries start on line 6."""
    head = f'msgid ""\nmsgstr ""\n"Language: {code}\\n"\n"Plural-Forms: {rule}\\n"\n\n'
    Path("my.po").write_text(head + entries, "utf-8")
    return "my.po"
