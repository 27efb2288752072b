"""A PDF as a screen reader goes through it: a line for each tag, with what is read there."""

import re

from tests.support.pdfs import reader


def tag_tree(pdf):
    document = reader(pdf)
    marked = {page.indirect_reference.idnum: _marked_text(page) for page in document.pages}

    def lines(element, depth):
        kids = element["/K"] if isinstance(element["/K"], list) else [element["/K"]]
        yield f"{'  ' * depth}{element['/S'][1:]}"
        if not kids and "/Alt" in element:
            yield f"{'  ' * depth}  {element['/Alt']!r}"
        for kid in (each.get_object() for each in kids):
            if isinstance(kid, int):
                words = element.get("/Alt") or element.get("/ActualText")
                words = words or marked[element.raw_get("/Pg").idnum][kid]
                yield f"{'  ' * depth}  {words.strip()!r}"
            elif kid["/Type"] == "/OBJR":
                own = kid["/Obj"]
                words = own.get("/Contents") or f"{own['/NM']}: {own['/TU']}"
                yield f"{'  ' * depth}  {words}"
            else:
                yield from lines(kid, depth + 1)

    text = "\n".join(lines(document.root_object["/StructTreeRoot"]["/K"], 0))
    return re.sub(r"^( *\w+)\n *(?=['\"]|\w+\d\.)", r"\1 ", text, flags=re.MULTILINE) + "\n"


def _marked_text(page):
    """By marked-content identifier, letter for letter: no space is guessed from a gap."""
    texts, mark = {}, None
    for operands, operator in page.get_contents().operations:
        if operator == b"BDC" and "/ActualText" in operands[1]:
            texts[mark], mark = operands[1]["/ActualText"], None
            texts[mark] = ""
        elif operator == b"BDC":
            texts[mark := operands[1]["/MCID"]] = ""
        elif operator == b"BMC":  # an artifact, such as a page number
            texts[mark := None] = ""
        elif operator == b"Tf":
            font = page["/Resources"]["/Font"][operands[0]]
        elif operator == b"Tj":
            texts[mark] += decoded(operands[0], font)
    return texts


def decoded(string, font):
    width = 2 if font["/Subtype"] == "/Type0" else 1
    cmap = font["/ToUnicode"].get_data().decode().partition("endcodespacerange")[2]
    characters = {bytes.fromhex(code): to for code, to in re.findall(r"<(\w+)> <(\w+)>", cmap)}
    data = string.original_bytes
    codes = (data[at : at + width] for at in range(0, len(data), width))
    return bytes.fromhex("".join(map(characters.get, codes))).decode("utf-16-be")
