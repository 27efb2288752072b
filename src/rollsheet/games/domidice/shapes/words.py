"""A word as a shape: bold letters on a grid, and the places where a corridor may join them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count, product

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from rollsheet import limits
from rollsheet.errors import OptionError, WrongTypeError
from rollsheet.games.domidice.shapes.grid_shape import Dimensions, GridShape
from rollsheet.games.domidice.shapes.mask_images import INSIDE, cells_of
from rollsheet.playing.grid import Cell, pieces
from rollsheet.system.resources import FONTS
from rollsheet.wording.phrases import character_name, shown

_FONT_FILES = ("NotoSans-Bold.ttf", "Comfortaa-Bold.ttf")
_DRAWN_HEIGHT = 400  # pixels: so fine that no hinting or smoothing moves an edge by much
_CAPITAL = 0.714  # the height of one, in ems
_USUAL_HEIGHT = 16  # of a capital, in spaces
_HEIGHT_WITH_SMALL_LETTERS = 21
_LEAST_HEIGHT = 9
_PRINTABLE_GRIDS = [(50, 25), (46, 28), (39, 38)]  # the largest that fit on Letter and on A4
_STEM = 0.21  # the font's, as a share of a capital's height
_STEM_WANTED = 3.6  # spaces: two corridors fit side by side in three
_NARROWEST = 0.68  # letters may be squeezed to this before the word takes a second line
_GAP = 2  # spaces between letters, and between lines
_LONG_CROSSING = 3  # spaces more than the shortest one between the same two letters


class Word:
    def __init__(self, word: object) -> None:
        if not isinstance(word, str):
            raise WrongTypeError.of("word", 'text, such as "MIA"', word)
        self.text = " ".join(unicodedata.normalize("NFC", word).split())
        if not 1 <= len(self.text) <= limits.WORD_LENGTH:
            raise OptionError(
                "word",
                f"A maze's word has 1 to {limits.WORD_LENGTH} letters or digits, but "
                f'"{shown(self.text)}" has {len(self.text)}.',
            )
        self._glyphs = {character: _glyph(character) for character in self.text.replace(" ", "")}

    def on_grid(self, size: Dimensions | None) -> GridShape:
        """As large as fits the size, or else as a good maze needs. Empty if it can't fit."""
        grids = [size] if size else _PRINTABLE_GRIDS
        usual = _USUAL_HEIGHT if self.text == self.text.upper() else _HEIGHT_WITH_SMALL_LETTERS
        heights = range(size[1] * 3 // 2 if size else usual, _LEAST_HEIGHT - 1, -1)
        settings = product(heights, self._ways_to_break())
        # One line reads best, so it may be a good deal lower than two.
        for height, lines in sorted(settings, key=lambda s: -s[0] * (0.72 if s[1][1:] else 1)):
            for grid in grids:
                if cells := self._set(lines, height, grid):
                    return _centered(cells, size)
        return GridShape(*grids[0], ())

    def sizes(self) -> list[Dimensions]:
        """Its usual grid, and larger ones."""
        usual, side = self.on_grid(None), limits.MAP_SIDE
        return [
            (min(usual.columns * eighths // 8, side), min(usual.rows * eighths // 8, side))
            for eighths in range(8, 30, 2)
        ]

    def _ways_to_break(self) -> list[list[str]]:
        text, middle = self.text, (len(self.text) + 1) // 2
        spaces = [at for at, character in enumerate(text) if character == " "]
        cuts = [*sorted(spaces, key=lambda at: abs(at - middle)), middle]
        return [[text], *([text[:at].strip(), text[at:].strip()] for at in cuts if text[at:])]

    def _set(self, lines: list[str], height: int, most: Dimensions) -> list[Cell] | None:
        """The lines with capitals of this height, centered on each other, if they fit."""
        widths = {c: glyph.width * height / _DRAWN_HEIGHT for c, glyph in self._glyphs.items()}
        for squeeze in (n / 100 for n in range(100, int(100 * _NARROWEST) - 1, -2)):
            thicker = min(max(_STEM_WANTED - _STEM * height * squeeze, 0), 0.04 * height)
            sizes = {c: max(round(width * squeeze + thicker), 3) for c, width in widths.items()}
            spans = [sum(sizes.get(c, 1) + _GAP for c in line) - _GAP for line in lines]
            if max(spans) <= most[0]:
                break
        else:
            return None
        if len(lines) * height > 1.4 * most[1]:  # not even small letters are that much lower
            return None
        cells: list[Cell] = []
        top = 0
        for line, span in zip(lines, spans, strict=True):
            left, row = (max(spans) - span) // 2, []
            for character in line:
                if character != " ":
                    letter = _on_grid(self._glyphs[character], sizes[character], height, thicker)
                    row += [cell.step(0, left) for cell in letter]
                left += sizes.get(character, 1) + _GAP
            cells += [cell.step(top - min(row).row, 0) for cell in row]
            top = max(cells).row + 1 + _GAP
        return cells if top - _GAP <= most[1] else None


def _centered(cells: list[Cell], size: Dimensions | None) -> GridShape:
    columns, rows = 1 + max(cell.column for cell in cells), 1 + max(cells).row
    size = size or (columns, rows)
    inside = sorted(cell.step((size[1] - rows) // 2, (size[0] - columns) // 2) for cell in cells)
    return GridShape(*size, tuple(inside), crossings=_crossings(inside))


def _glyph(character: str) -> Image.Image:
    """Cropped at its sides, on a strip of three capitals' height with a capital in the middle."""
    from rollsheet.drawing.font_files import load_fonts  # it loads ReportLab

    fonts = zip(_FONT_FILES, load_fonts().choices["bold"], strict=True)
    file = next((name for name, font in fonts if font.has(character)), None)
    image = Image.new("L", (4 * _DRAWN_HEIGHT, 3 * _DRAWN_HEIGHT))
    if file and character.isprintable():
        size = round(_DRAWN_HEIGHT / _CAPITAL)
        font = ImageFont.truetype(FONTS / file, size, layout_engine=ImageFont.Layout.BASIC)
        baseline = _DRAWN_HEIGHT, 2 * _DRAWN_HEIGHT
        ImageDraw.Draw(image).text(baseline, character, INSIDE, font, anchor="ls")
    if not (bounds := image.getbbox()):
        raise OptionError(
            "word",
            f"The bundled fonts have no {character_name(character)} to make a maze of. "
            "Use Latin, Greek or Cyrillic letters, or digits.",
        )
    return image.crop((bounds[0], 0, bounds[2], image.height))


def _on_grid(glyph: Image.Image, columns: int, height: int, thicker: float) -> list[Cell]:
    fine = 6  # pixels for each space, while the strokes are thickened
    reach = round(thicker * fine / 2)
    inner = glyph.resize(
        (columns * fine - 2 * reach, 3 * (height * fine - 2 * reach)), Image.Resampling.BOX
    )
    strip = Image.new("L", (columns * fine, 3 * height * fine))
    strip.paste(inner, (reach, 3 * reach))
    if reach:
        strip = strip.filter(ImageFilter.MaxFilter(2 * reach + 1))
    return cells_of(strip.reduce(fine))


def _crossings(inside: list[Cell]) -> tuple[Cell, ...]:
    """Two short straight runs from each piece to the next. More would blur the letters."""
    piece_at = {cell: number for number, piece in enumerate(pieces(inside)) for cell in piece}
    runs: dict[frozenset[int], list[list[Cell]]] = defaultdict(list)
    for cell, number in piece_at.items():
        for run, end in _runs_from(cell, piece_at):
            if piece_at[end] != number:
                runs[frozenset((number, piece_at[end]))].append(run)
    group = {number: {number} for number in piece_at.values()}
    found: set[Cell] = set()
    for pair, options in sorted(runs.items(), key=lambda each: min(map(len, each[1]))):
        shortest, (one, other) = min(map(len, options)), pair
        if shortest <= _GAP + 1 or other not in group[one]:
            found.update(
                *_two_apart([run for run in options if len(run) <= shortest + _LONG_CROSSING])
            )
            joined = group[one] | group[other]
            group |= dict.fromkeys(joined, joined)
    return tuple(sorted(found))


def _two_apart(runs: list[list[Cell]]) -> Sequence[list[Cell]]:
    """The shortest two that don't touch, and of such pairs the one that lies furthest apart."""

    def distance(pair: tuple[list[Cell], list[Cell]]) -> int:
        return min(max(abs(a.row - b.row), abs(a.column - b.column)) for a, b in product(*pair))

    pairs = [pair for pair in combinations(sorted(runs), 2) if distance(pair) > 1]
    if not pairs:
        return [min(runs, key=len)]
    return min(pairs, key=lambda pair: (len(pair[0]) + len(pair[1]), -distance(pair)))


def _runs_from(cell: Cell, inside: dict[Cell, int]) -> Iterator[tuple[list[Cell], Cell]]:
    """The empty spaces to the right and below, and the space inside at which they end."""
    for down, across in ((0, 1), (1, 0)):
        run: list[Cell] = []
        for distance in count(1):
            ahead = cell.step(down * distance, across * distance)
            if ahead in inside and run:
                yield run, ahead
            if ahead in inside or distance > limits.MAP_SIDE:
                break
            run.append(ahead)
