"""What the page shows about a draft: at once its faults, and a moment later how it plays."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rollsheet.editor.drafts import Draft, draft_of, faults_in_printing, require_small, valid_layout
from rollsheet.games.registry import GAMES, model_of, read_layout
from rollsheet.layout.decode import RICH_TEXT, tidy
from rollsheet.layout.messages import Finding, LayoutError
from rollsheet.layout.model import Layout
from rollsheet.layout.source import Source
from rollsheet.layout.validate import Validation

_MOST_FINDINGS = 200  # of each kind


class _SupersededError(Exception):
    """A later request has come."""


def inspect(draft: Draft, folder: Path | None = None) -> dict[str, Any]:
    """Find a draft's faults and advice. `folder` is where its file is, if it has one."""
    checked = read_layout(draft)
    found = _faults_and_repairs(checked, draft, folder)
    controls = GAMES[checked.game].editor() if checked.game else None
    if controls:
        data, advice = controls.inspect(draft, checked.layout)
        found |= data | {"advice": _listed(advice)}
    return found


def inspect_text(text: str, folder: Path | None = None) -> dict[str, Any]:
    """Find a text's faults with their lines and columns, and its draft if it makes one."""
    require_small(text.encode(), "This text")
    try:
        source = Source("", _plain_text(text))
        checked = read_layout(source.parse())
    except LayoutError as error:
        faults = _listed(error.findings)
        return {"ok": False, "data": None, "faults": faults, "repairs": [], "advice": []}
    draft = draft_of(source.text)
    return _faults_and_repairs(checked, draft or {}, folder, source) | {"data": draft}


def figures(draft: Draft, is_wanted: Callable[[], bool]) -> dict[str, Any]:
    """Work out the figures of `rollsheet check`. Play stops once nobody waits for them."""

    def watch(games_over: int) -> None:
        time.sleep(0)  # This lets a request for the next edit's faults go first.
        if not is_wanted():
            raise _SupersededError

    layout = valid_layout(draft)
    try:
        analysis = GAMES[layout.game].check(layout, None, 0, watch)
    except _SupersededError:
        return {"superseded": True}
    words = {"summary": analysis.summary, "advice": _listed(analysis.notes)}
    return {**asdict(analysis.details), **analysis.for_editor, **words}


def _plain_text(text: str) -> str:
    if text.encode().startswith(RICH_TEXT):
        advice = "Keep only the layout's own lines, or save it again as plain text."
        raise LayoutError("", [Finding(f"this is rich text (RTF). {advice}", line=1, column=1)])
    return tidy(text)


def _faults_and_repairs(
    checked: Validation[Layout], draft: Draft, folder: Path | None, source: Source | None = None
) -> dict[str, Any]:
    model = model_of(checked.game) if checked.game else Layout
    return {
        "ok": checked.layout is not None,
        "faults": _listed(checked.faults + faults_in_printing(draft, model, folder), source),
        "repairs": _listed(checked.repairs, source),
        "advice": [],
    }


def _listed(findings: Sequence[Finding], source: Source | None = None) -> list[dict[str, Any]]:
    shown = findings[:_MOST_FINDINGS]
    if source:
        shown = [source.locate_one(finding) for finding in shown]
    listed = [_as_json(finding) for finding in shown]
    if rest := len(findings) - len(shown):
        more = Finding(f"and {rest:,} more, which follow as these are mended.")
        listed.append(_as_json(more) | {"count": rest})
    return listed


def _as_json(finding: Finding) -> dict[str, Any]:
    return {
        "message": finding.message,
        "onPage": finding.on_page or finding.message,
        "key": finding.key,
        "cell": finding.cell,
        "span": finding.span,
        "mends": finding.mends,
        "isUnknownKey": finding.is_unknown_key,
        "meant": finding.meant,
        "line": finding.line,
        "column": finding.column,
    }
