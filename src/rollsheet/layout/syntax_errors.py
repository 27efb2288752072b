"""tomli's errors, as the typing mistakes that most likely caused them."""

import re

import tomli

from rollsheet.layout import bracket_slips
from rollsheet.layout.messages import Finding

_MOST_ERRORS = 10
_LONGEST_READ_AGAIN = 50_000  # characters; each further mistake costs one more reading
_LISTS_OF_TABLES = ("rows", "rows.parts", "rules", "areas", "dice")
_A_PICTURE = r"(?i)\s*(map|arrangement)\s*=\s*"

# Each mistake is known by what its line looks like.
_TYPING_MISTAKES = {
    r"[^\"']*[“”„‘’‚«»]|.*[“”„‘’‚«»]\s*$": bracket_slips.CURLY_QUOTES,
    r"\s*```": "this line of backticks came along with the copying. Remove it, and its twin.",
    r"(?i)\s*<(!doctype|html)": "this is a web page or rich text. Save it as plain text.",
    r"""[^={]*=\s*(\{.*\}|"[^"]*"|'[^']*')\s*,\s*[{"']""": (
        "a list goes in square brackets. Put [ before its first entry, and ] after its last."
    ),
    r"""[^={]*=\s*(\{.*\}|"[^"]*"|'[^']*'|[\w.-]+)\s*,\s*(#.*)?$""": (
        "this line ends in a comma, which only goes between brackets or braces. Remove it."
    ),
    r"\s*\{\s*\w+\s*=": "this stands outside of its list. Put it between the list's [ and ].",
    r"[^={]*=\s*'[^']+'[^'#]+'": bracket_slips.APOSTROPHE,
    r'[^={]*=\s*"[^"\\]*"[^"#]+"': bracket_slips.INNER_QUOTE,
    r"[^=]*=\s*-?\d+,(?!\d{3}\b) *-?\d": bracket_slips.COMMA_IN_A_NUMBER,
    r"[^=]*=\s*\d+[,' ]\d": "write a number with digits alone, like 1000.",
    r"[^=]*=\s*-?(\.\d|\d+\.(?!\d))": bracket_slips.BARE_POINT,
    r"(?i)\s*(\[areas\.)?legend\.#": 'a # starts a comment. For plain spaces, write legend."#".',
    rf"{_A_PICTURE}([^\s\"'\[]|[\"']?\s*$)": (
        "the rows go between two lines of three quotes: ''' after the =, and ''' under the last."
    ),
    r"[^=]*=\s*#\w": bracket_slips.BARE_COLOR,
    r"[^=]*=\s*(True|TRUE|False|FALSE)\s*(#.*)?$": bracket_slips.CAPITALS,
    r"(?i)[^=]*=\s*(yes|no)\s*(#.*)?$": bracket_slips.YES_OR_NO,
    r"(?i)\s*symbols\s*=\s*[^\s{=]+\s*=": "symbols go between braces, like { X = 10 }.",
    r"""(?i)\s*(symbols\.)?[a-z]?[^\w\s"'#=\[{.-][^\s=]{0,3}\s*=""": bracket_slips.BARE_SIGN,
    r"(?i)\s*(formula|check|only_if|ends|takes|allow)\s*=\s*[^\s\"']": (
        'a formula goes between quotes, as in formula = "bid + 10".'
    ),
    r"\s*\w+\s*=\s*[^\W\d]": 'text goes between quotes, as in title = "Friday".',
}
_NEVER_CLOSED = r"Unterminated|Expected \"'|character '\\n'"
_BAD_ESCAPE = r"'\\' in|hex value|Escaped"


def explain_syntax_errors(text: str, error: tomli.TOMLDecodeError) -> list[Finding]:
    """tomli stops at the first mistake. To find more, each faulty line is set aside in turn."""
    lines = text.split("\n")
    found: list[Finding] = []
    while True:
        row, column = _position(lines, error)
        mistake = _in_brackets(error) or _explain(lines, row, column, error.msg)
        if mistake in found:  # An open bracket spoils every line after it.
            return found
        found.append(mistake)
        is_enough = len(found) == _MOST_ERRORS or len(text) > _LONGEST_READ_AGAIN
        if is_enough or not _stands_alone(lines, row):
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


def _in_brackets(error: tomli.TOMLDecodeError) -> Finding | None:
    is_in_a_text = re.search(f"{_NEVER_CLOSED}|{_BAD_ESCAPE}", error.msg)
    slip = None if is_in_a_text else bracket_slips.slip_in_brackets(error)
    if slip is None:
        return None
    above = error.doc[: slip.offset].split("\n")
    return Finding(slip.message, line=len(above), column=len(above[-1]) + 1)


def _stands_alone(lines: list[str], row: int) -> bool:
    """Without a line that opens or closes a picture or a list, the next ones would seem wrong."""
    line = lines[row]
    if re.match(rf"{_A_PICTURE}\W{{0,3}}$", line):
        return False
    following = next((later for later in lines[row + 1 :] if later.strip()), "")
    has_brackets = re.search(r"""['"]{3}|[\[\]{}]""", line)
    opens_picture = len(following.strip()) > 1 and not re.search(r"""[=:"'\d]|\w\w\w""", following)
    return bool(re.match(r"\s*\w+\s*[=:]", line)) and not has_brackets and not opens_picture


def _or_new_table(lines: list[str], row: int) -> str:
    """In a list of tables, most likely a heading is missing, or lacks a pair of brackets."""
    headings = (re.match(r"\s*(\[+)([\w.]+)\]", line) for line in reversed(lines[: row + 1]))
    heading = next(filter(None, headings), None)
    if heading and (heading[1] == "[[" or heading[2].lower() in _LISTS_OF_TABLES):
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
    elif "immutable" in reason:
        message = "this is already given above, after an =. Write all of it there, or all here."
        column = len(written) - len(written.lstrip()) + 1
    elif re.search(_BAD_ESCAPE, reason):
        message = "between double quotes a backslash is written twice: \\\\."
        if "\\" in written[: column - 1]:
            column = written.rindex("\\", 0, column - 1) + 1
    elif mistakes:
        message = mistakes[0]
    elif re.search(_NEVER_CLOSED, reason):
        message = "the quotes opened here are never closed. Close them."
        if re.search(
            r"(?i)(formula|check|only_if|ends|takes|allow) *= *[\"'][^\"']*$", written[-500:]
        ):
            message += ' A formula of several lines goes between """three quotes""".'
    else:
        reason = reason.lower()
        message = f'this is not TOML ({reason}). Write `key = "text"` or `key = 4`, one to a line.'
    return Finding(message, line=row + 1, column=column)
