"""tomli's errors, as the typing mistakes that most likely caused them."""

import re

import tomli

from rollsheet.layout.messages import Finding

_MOST_ERRORS = 10

# Each mistake is known by what its line looks like.
_TYPING_MISTAKES = {
    r"[^\"']*[“”„‘’‚«»]|.*[“”„‘’‚«»]\s*$": (
        "these are curly quotes. Use straight ones, \" or ', and switch off smart quotes in your "
        "editor."
    ),
    r"\s*```": "this line of backticks came along with the copying. Remove it, and its twin.",
    r"(?i)\s*<(!doctype|html)": "this is a web page or rich text. Save it as plain text.",
    r"[^=]*=\s*'[^']+'[^'#]+'": 'an apostrophe ends single quotes. Put this text in "double" ones.',
    r'[^=]*=\s*"[^"\\]*"[^"#]+"': 'a quote ends the text here. Write each inner one as \\".',
    r"[^=]*=\s*-?\d+,(?!\d{3}\b) *-?\d": (
        "a list goes in square brackets, like [0, 10]. A number is whole, with no comma."
    ),
    r"[^=]*=\s*\d+[,' ]\d": "write a number with digits alone, like 1000.",
    r"[^=]*=\s*#\w": 'a # starts a comment. Put a color in quotes, like "#0f6b72".',
    r"\s*\w+\s*=\s*[^\W\d]": 'text goes between quotes, as in title = "Friday".',
}


def explain_syntax_errors(text: str, error: tomli.TOMLDecodeError) -> list[Finding]:
    """tomli stops at the first mistake. To find more, each faulty line is set aside in turn."""
    lines, found = text.split("\n"), []
    while True:
        row, column = _position(lines, error)
        found.append(_explain(lines, row, column, error.msg))
        if len(found) == _MOST_ERRORS or not _stands_alone(lines, row):
            return found
        lines[row] = ""
        try:
            tomli.loads("\n".join(lines))
        except tomli.TOMLDecodeError as next_error:
            error = next_error
        except (RecursionError, ValueError):
            return found
        else:
            return found


def _stands_alone(lines: list[str], row: int) -> bool:
    """Without a line that opens a picture or a list, the following ones would all seem wrong."""
    line = lines[row]
    following = next((later for later in lines[row + 1 :] if later.strip()), "")
    opens_more = re.search(r"""['"]{3}|[\[{]""", line)
    opens_picture = len(following.strip()) > 1 and not re.search(r"""[=:"'\d]|\w\w\w""", following)
    return bool(re.match(r"\s*\w+\s*[=:]", line)) and not opens_more and not opens_picture


def _or_new_table(lines: list[str], row: int) -> str:
    """In a list of tables, most likely a heading is missing, or lacks a pair of brackets."""
    headings = (re.match(r"\s*(\[+)(\w+)\]", line) for line in reversed(lines[: row + 1]))
    heading = next(filter(None, headings), None)
    if heading and (heading[1] == "[[" or heading[2].lower() == "rows"):
        return f", or start each with a line [[{heading[2]}]]"
    return ""


def _position(lines: list[str], error: tomli.TOMLDecodeError) -> tuple[int, int]:
    """Give the index of the faulty line, and the column in it."""
    if error.pos < len(error.doc):
        return error.lineno - 1, error.colno
    row = len(lines) - 1
    if re.search("string|Expected \"'", error.msg):  # The last text was never closed.
        key_rows = (n for n, line in enumerate(lines) if "=" in line and line.strip()[0] != "#")
        row = max(key_rows, default=0)
    return row, max(lines[row].find("=") + 1, 1)


def _explain(lines: list[str], row: int, column: int, reason: str) -> Finding:
    written = lines[row]
    mistakes = [words for look, words in _TYPING_MISTAKES.items() if re.match(look, written[:500])]
    if re.search("overwrite|twice|Duplicate", reason):
        message = f"this is given twice. Keep one of the two{_or_new_table(lines, row)}."
        column = len(written) - len(written.lstrip()) + 1
    elif re.search(r"'\\' in|hex value|Escaped", reason):
        message = "between double quotes a backslash is written twice: \\\\."
        if "\\" in written[: column - 1]:
            column = written.rindex("\\", 0, column - 1) + 1
    elif mistakes:
        message = mistakes[0]
    elif re.search(r"Unterminated|Expected \"'|character '\\n'", reason):
        message = "the quotes opened here are never closed. Close them."
    else:
        reason = reason.lower()
        message = f'this is not TOML ({reason}). Write `key = "text"` or `key = 4`, one to a line.'
    return Finding(message, line=row + 1, column=column)
