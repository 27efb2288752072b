"""Why a PDF has no boards to score, and what to ask for instead."""

from rollsheet.games.registry import GAMES
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import message
from rollsheet.pdf import fingerprint
from rollsheet.pdf.read import PdfFile
from rollsheet.wording.option_names import option

REPORT_SUBJECT = message("Scores of played sheets")

_FLATTENED = (
    "this is a Rollsheet page without its fields: it was flattened or printed to PDF, or built "
    "with {no_form}. Ask for the file as the reader's Save or Download gives it, not Print."
)
_RENAMED = (
    "this is a Rollsheet page, but another program has renamed or removed its fields. "
    "Ask for the file as the reader that it was played in saved it."
)
_FOREIGN_FORM = (
    "this is someone else's form, not a Rollsheet sheet. Check that it is the right file."
)
_FOREIGN = (
    "this PDF has no Rollsheet boards; scans and photos can't be scored. "
    "Check that it is the right file."
)
_REPORT = (
    "this is a Rollsheet report or list of rolls, not a played sheet. Score the sheets themselves."
)


def is_report(document: PdfFile) -> bool:
    """Reports of format 1 say so only in their subject."""
    return (
        bool(document.info(fingerprint.REPORT_KEY)) or document.info("/Subject") == REPORT_SUBJECT
    )


def why_no_boards(document: PdfFile, has_fields: bool) -> str:
    if is_report(document):
        return _REPORT
    text = "".join(document.opening_text().split())
    credits = (bundled(code).say(game.credit) for code in LANGUAGES for game in GAMES.values())
    credited = any("".join(credit.split())[:40] in text for credit in credits)
    if credited or document.info("/Creator") == fingerprint.MAKER:
        return _RENAMED if has_fields else _FLATTENED.format(no_form=option(form="none"))
    return _FOREIGN_FORM if has_fields else _FOREIGN
