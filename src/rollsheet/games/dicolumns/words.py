"""The English of DiColumns: credit, rules page and status line."""

from rollsheet.locale.language import Message, Plural, message

CREDIT = message(
    "Unofficial sheet. DiColumns is © and ™ Aaron and Stephanie Richardson, "
    "www.AnSR-entertainments.com"
)

RULES_SUBTITLE = message("How to play · one {columns} × {rows} board and one {die}-sided die")

# Heading and text of each card on the rules page.
RULES: dict[str, tuple[str, Message]] = {
    "goal": (
        message("The goal"),
        message(
            "You need a sheet, a pen and one {die}-sided die. Fill the board from the bottom up, "
            "one roll at a time, and line up equal numbers to score. Play alone, or take a sheet "
            "each and compare totals."
        ),
    ),
    "turn": (
        message("Roll and write"),
        message(
            "Roll, and write the number in a space right above {START} or right above a filled "
            "space. Here, only the spaces with a ring may be written in. Nothing is ever erased or "
            "overwritten."
        ),
    ),
    "rerolls": (
        "{REROLLS}",
        Plural(
            "Don't want a number? Write it in the {REROLLS} box instead, and roll again. You have "
            "{count} for the whole game, and need not use it. Play until no space on the board "
            "is empty.",
            "Don't want a number? Write it in an empty {REROLLS} box instead, and roll again. You "
            "have {count} for the whole game, and need not use any. Play until no space on the "
            "board is empty.",
        ),
    ),
    "no_rerolls": (
        message("No {REROLLS}"),
        message(
            "This sheet has no {REROLLS} boxes, so every roll goes on the board. Play until no "
            "space is empty."
        ),
    ),
    "lines": (
        message("Lines"),
        message(
            "{shortest} or more equal numbers in an unbroken straight line score: across, up or on "
            "either diagonal. A line counts once, at its full length. Lines in different "
            "directions may share a space."
        ),
    ),
    "points": (
        message("Points"),
        message(
            "Circle your lines, longest first. Under {SCORING}, write how many you have of each "
            "length, multiply by the points, and add up. A line scores as the longest listed "
            "length that it reaches."
        ),
    ),
    "example": (
        message("An example"),
        # Translators: {lines} is such as "5 in a row and 3 in a row"; {sums} is "1 × 50 = 50".
        message("Circled here: {lines}.\nThe score is {sums}."),
    ),
    "no_example": (
        message("An example"),
        message("No line on this board is long enough to score."),
    ),
}

# A sheet with a series of dice says these in place of its reminder and of these cards.
# Translators: the rules in three lines, where someone calls out the same rolls to everyone.
CALLED_REMINDER = message(
    "The rolls are called. Write each right above {START} or above a filled space; no erasing. "
    "Equal numbers in a line score across, up and diagonally, each line once, at its full length."
)
CALLED_RULES: dict[Message, Message] = {
    RULES["goal"][1]: message(
        "You need a sheet and a pen, as the rolls are called. Fill the board from the bottom up, "
        "one roll at a time, and line up equal numbers to score. Everyone has the same rolls, so "
        "compare totals."
    ),
    RULES["turn"][1]: message(
        "Write the number that is called in a space right above {START} or right above a filled "
        "space. Here, only the spaces with a ring may be written in. Nothing is ever erased or "
        "overwritten."
    ),
    RULES["rerolls"][1]: Plural(
        "Don't want a number? Write it in the {REROLLS} box instead, and wait for the next. You "
        "have {count} for the whole game, and need not use it. Play until no space on the board "
        "is empty.",
        "Don't want a number? Write it in an empty {REROLLS} box instead, and wait for the next. "
        "You have {count} for the whole game, and need not use any. Play until no space on the "
        "board is empty.",
    ),
}

GOAL = message("Line up equal numbers to score.")

STATUS: dict[str, Message] = {
    "goal": GOAL,
    # Translators: the status line. This one may have up to 100 letters.
    "keys": message("Keys: R roll, U undo, N new. W, A, S and D move; Space places the roll."),
    "die": message("You rolled {die}."),
    "place": message("Click a column to drop it in."),
    "place_by_keys": message("Go to a column, and press Space."),
    "place_or_reroll": message("Click a column to drop it in, or a {REROLLS} box."),
    "place_or_reroll_by_keys": message("Go to a column or a {REROLLS} box, and press Space."),
    "place_by_touch": message("Tap a column to drop it in."),
    "place_or_reroll_by_touch": message("Tap a column to drop it in, or a {REROLLS} box."),
    # Translators: where the die has landed.
    "landed": message("Dropped to row {row}, column {column}."),
    "put_aside": message("Put in a {REROLLS} box."),
    "score": message("Score: {total}."),
    "scored": Plural("+{count} point!", "+{count} points!"),
    "full": message("That column is full."),
    "used": message("That {REROLLS} box is used."),
    "floating": message("A number must sit right above {START} or a filled space."),
    "broken_box": message("A {REROLLS} box holds no number of the die. Correct it, or delete it."),
    # Translators: the number that was typed is not the one that the die shows.
    "not_the_roll": message("That is not the roll."),
    "finished": Plural(
        "The board is full: you scored {count} point!",
        "The board is full: you scored {count} points!",
    ),
}

# Only a web page says these: in a hint, and when it looks back at a finished game.
COACH: dict[str, Message] = {
    # Translators: the coach is the computer's player. "It" is the number that was rolled.
    "hint_column": message("The coach would drop it into column {column}."),
    "hint_aside": message("The coach would put it in a {REROLLS} box."),
    # Translators: after a game on a phone, these two stand over the two scores.
    "review_you": message("You"),
    "review_coach": message("The coach"),
    "review_points": Plural("{count} point", "{count} points"),
    "review_ahead": Plural(
        "You beat the coach by {count} point!", "You beat the coach by {count} points!"
    ),
    "review_level": message("You scored as much as the coach!"),
    "review_behind": Plural(
        "This time the coach scored {count} point more.",
        "This time the coach scored {count} points more.",
    ),
    "review_your_board": message("Your board"),
    "review_its_board": message("The coach's board"),
    "review_fair": message("The coach got your rolls one by one, and never saw a later one."),
    # Translators: {rolls} is such as "4, 1". One of the next two sentences follows.
    "review_more_rolls": Plural(
        "It used more {REROLLS} boxes, so it needed {count} more roll: {rolls}.",
        "It used more {REROLLS} boxes, so it needed {count} more rolls: {rolls}.",
    ),
    "review_from_series": message("Those come next in this series of dice."),
    "review_made_up": message("The page rolled the die for the coach."),
    "review_costly": message("What cost most"),
    "review_your_moves": message("Your moves"),
    "review_move": message("Move {number}: you rolled {die}"),
    # Translators: "it" is the number that was rolled, here and in the next three.
    "review_yours_column": message("You dropped it into column {column}."),
    "review_yours_aside": message("You put it in a {REROLLS} box."),
    "review_better_column": message("The coach would have chosen column {column}."),
    "review_better_aside": message("The coach would have put it in a {REROLLS} box."),
    "review_cost": Plural(
        "On average, your move costs about {count} point.",
        "On average, your move costs about {count} points.",
    ),
    "review_small_cost": message("On average, your move costs less than a point."),
    "review_estimate": message(
        "The costs are the coach's estimates, made without knowing the later rolls. With the "
        "rolls that came, your move may have done just as well, or better."
    ),
    "review_none": message("Good news: the coach finds no move that clearly cost much."),
    "review_no_others": message("Good news: the coach finds no other move that clearly cost much."),
    "review_no_order": message(
        "The order of this game's moves was not kept, so the coach can't go through them."
    ),
    "review_no_rolls": message(
        "The order of this game's moves was not kept, so the coach can't play your rolls or go "
        "through your moves. It can do both after your next game."
    ),
    # Translators: screen readers say this of a small board. {numbers} is such as "3, empty, 5".
    "review_row": message("Row {row}: {numbers}."),
    # Translators: a space in that list.
    "review_empty": message("empty"),
    "review_blank": message("The board is empty."),
    "review_rerolls": "{REROLLS}",
}
