"""The English of DiColumns: credit, rules page and status line."""

CREDIT = (
    "Unofficial sheet. DiColumns is © and ™ Aaron and Stephanie Richardson, "
    "www.AnSR-entertainments.com"
)

RULES_SUBTITLE = "How to play · {a_board} {columns} × {rows} board and {a_die} {die}-sided die"

# Heading and text of each card on the rules page.
RULES = {
    "goal": (
        "The goal",
        "You need a sheet, a pen and one {die}-sided die. Fill the board from the bottom up, one "
        "roll at a time, and line up equal numbers to score. Play alone, or take a sheet each "
        "and compare totals.",
    ),
    "turn": (
        "Roll and write",
        "Roll, and write the number in a space right above Start or right above a filled space. "
        "Here, only the spaces with a ring may be written in. Nothing is ever erased or "
        "overwritten.",
    ),
    "rerolls": (
        "Re-Rolls",
        "Don't want a number? Write it in an empty Re-Roll box instead, and roll again. You have "
        "{rerolls} for the whole game, and need not use any. Play until no space on the board "
        "is empty.",
    ),
    "no_rerolls": (
        "No Re-Rolls",
        "This sheet has no Re-Roll boxes, so every roll goes on the board. Play until no space "
        "is empty.",
    ),
    "lines": (
        "Lines",
        "{shortest} or more equal numbers in an unbroken straight line score: across, up or on "
        "either diagonal. A line counts once, at its full length. Lines in different directions "
        "may share a space.",
    ),
    "points": (
        "Points",
        "Circle your lines, longest first. In the scoring table, write how many you have of each "
        "length, multiply by the points, and add up. A line scores as the longest listed length "
        "that it reaches.",
    ),
    "example": ("An example", "Circled here: {lengths} in a row.\nThe score is {sums}."),
    "no_example": ("An example", "No line on this board is long enough to score."),
}

STATUS = {
    "goal": "Line up equal numbers to score.",
    "keys": "Keys: R roll, U undo, N new. W, A, S and D move; Space places the roll.",
    "die": "You rolled {die}.",
    "place": "Click a column to drop it in.",
    "place_by_keys": "Go to a column, and press Space.",
    "place_or_reroll": "Click a column to drop it in, or a Re-Roll box.",
    "place_or_reroll_by_keys": "Go to a column or a Re-Roll box, and press Space.",
    "score": "Score: {total}.",
    "scored": "+{gain} points!",
    "full": "That column is full.",
    "used": "That Re-Roll box is used.",
    "floating": "A number must sit right above Start or a filled space.",
    "broken_box": "A Re-Roll box holds no number of the die. Correct it, or delete it.",
    "not_the_roll": "That is not the roll.",
    "finished": "The board is full: you scored {total} points!",
}
