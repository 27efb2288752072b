"""How much Rollsheet takes on. Past these it refuses at once."""

MEGABYTE = 1024 * 1024

LAYOUT_BYTES = 1 * MEGABYTE
NESTING = 100  # levels of lists and tables inside each other, in TOML or JSON
PICTURE_PIXELS = 25_000_000
MAP_SIDE = 50
WORD_LENGTH = 8  # of a maze in the shape of a word
TEXT_LENGTH = 200
SENTENCES_LENGTH = 400  # of a reminder or a tip
RULE_CARDS = 12  # in a layout
CATALOG_BYTES = 1 * MEGABYTE
MESSAGE_LENGTH = 1_000  # in a catalog
BOARDS = 5_000
PAGE_BOARDS = 100  # in one web page
BOOK_PAGES = 800
FIELDS = 1_500_000  # in one PDF. At up to 135 bytes each, they stay within PDF_BYTES
BOARD_FIELDS = 4_000  # no board has more: a 50 × 50 maze has at most 3,800
PLAYERS = 8  # on one board, in the game that takes the most
GAMES = 100_000
USUAL_GAMES = 1_000  # that `check` plays at most, unless it is asked for more
DICE = 999_999_999  # the number of a series, which is read out and typed in
LIST_BYTES = 5 * MEGABYTE  # of names, or of results on paper
LIST_ROWS = 5_100  # counting only the rows that are shown and not empty
LIST_COLUMNS = 1_000
LIST_CELLS = 150_000  # counting only the cells that are not empty
WORKBOOK_BYTES = 50 * MEGABYTE  # once it is unpacked
NAMES = 5_000
NAME_LENGTH = 100
PDF_BYTES = 200 * MEGABYTE
PAGE_GAMES_BYTES = 20 * MEGABYTE  # of JSON in a saved page, which may be as large as a PDF
DROPPED_FILES = 5_000  # that the editor's page scores at once
DROPPED_BYTES = 250 * MEGABYTE  # of all those files
SEATS = 100  # in a room
ROUNDS = 100  # in a room's evening
ROOM_REQUEST_BYTES = 1 * MEGABYTE  # a phone sends its whole game each time
RATE_SECONDS = 10  # the time in which a room counts the next two
SEAT_REQUESTS = 100  # a phone sends at most five a second
ADDRESS_REQUESTS = 1_500  # for the page and for joining. A whole class may share one address
LOGO_BYTES = 100 * MEGABYTE
FONT_BYTES = 100 * MEGABYTE
SEED = 2**53 - 1  # the most that JSON readers and JavaScript hold exactly

COMFORTABLE_SPACE_MM = 8  # a smaller space gets a warning
SMALLEST_SPACE_MM = 5  # a smaller space is refused
