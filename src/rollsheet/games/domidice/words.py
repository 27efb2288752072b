"""The English of DomiDice: credit, rules page and status line."""

from rollsheet.locale.language import Message, Plural, message

CREDIT = message("Unofficial sheet. DomiDice is a game by David McCord.")
ZERO_TIP = message("After a pass: step through the pairs on offer. Key: Z, in any space")

RULES_SUBTITLE = message("How to play · two six-sided dice and a pen")

# Heading and text of each card on the rules page.
RULES = {
    "goal": (
        message("Roll and write"),
        message(
            "Roll both dice and write the two numbers on the halves of one empty domino, either "
            "way round. It may be anywhere in the maze, and need not touch anything already "
            "written. Nothing is ever erased."
        ),
    ),
    "match": (
        message("Match and join"),
        # Translators: a bridge is the small mark between two halves that touch.
        message(
            "Halves of different dominoes that a bridge joins must hold the same number. You "
            "finish when an unbroken chain of written dominoes joins {START} to a {FINISH}. The "
            "other dominoes are there to take rolls that you don't want."
        ),
    ),
    "doubles": (
        message("Doubles"),
        message(
            "A domino with a heavy outline takes only a double; a plain one takes any roll. Fill "
            "the heavy ones on your route before their neighbors: between a 3 and a 5 no double "
            "fits, and if every way is blocked like that, the game is lost."
        ),
    ),
    "passes": (
        message("{PASSES} and zeros"),
        message(
            "If a roll fits anywhere, you must write it. If not, tally a pass: your next turn "
            "offers more, as above. A 0 is a number like any other, not a wild card. Writing a "
            "domino ends your run of passes."
        ),
    ),
    "turns": (
        message("Count your turns"),
        message(
            "Your turns are the dominoes that you wrote, on the chain or not, plus your passes. "
            "Par is what a good player needs in a usual game. Can you beat it?"
        ),
    ),
    "ways": (
        message("Ways to play"),
        message(
            "On a shared page, each player has their own run of passes, and marks their dominoes "
            "in the small circles."
        ),
    ),
}
# What the cards' diagrams show, for those who can't see them.
DIAGRAMS = {
    # Translators: screen readers say this in place of a diagram, as they do the next four.
    "goal": message("Two dice show 3 and 5. A domino holds them as 3-5, or as 5-3."),
    "match": message(
        "A finished chain: {START}, the dominoes 6-2, 2-3 and 3-5, then {FINISH}. A bridge joins "
        "each to the next."
    ),
    "doubles": message(
        "A heavy domino holds 4-4. Four plain ones join it, each with its 4: 2-4 from the left, "
        "1-4 from above, 4-6 from the right and 4-3 from below."
    ),
    "passes": message(
        "What a roll of 3 and 5 offers. On any turn: 3-5. After one pass, also 0-5 or 3-0. After "
        "two or more, also 0-0."
    ),
    "turns": message("A tally: {DOMINOES} 27, plus {PASSES} 4, makes {TURNS} 31."),
}
# Translators: three short captions, for what a roll offers after so many passes in a row.
LADDER = [message("Any turn"), message("After one pass"), message("After two or more")]
WAYS = [
    (message("Solo or together"), message("One board. Finish in the fewest turns.")),
    (message("Race"), message("A board each, the same or mirrored. First to finish wins.")),
    (
        message("Shared page"),
        message("One board, a pen color each, taking turns. Complete the chain to win."),
    ),
    (
        # Translators: the name of a way to play. The label alone will do.
        message("With {TOLLS}"),
        message(
            "Pay 1 for each opponent's domino on your cheapest finished chain. Whoever pays least "
            "wins; a tie goes to whoever completed it."
        ),
    ),
]

# A sheet with a series of dice says these in place of its reminder and of these cards.
# Translators: the rules in three lines, where someone calls out the same rolls to everyone.
CALLED_REMINDER = message(
    "Join {START} to {FINISH}. Write each called roll on any empty domino. Touching halves must "
    "match; heavy dominoes take only doubles. No fit? Pass: next turn one die may be a 0, and "
    "after two passes, both."
)
CALLED_RULES: dict[Message, Message] = {
    RULES["goal"][1]: message(
        "The rolls are called. Write the two numbers on the halves of one empty domino, either "
        "way round. It may be anywhere in the maze, and need not touch anything already written. "
        "Nothing is ever erased."
    ),
}

GOAL = message("Join {START} to {FINISH} with dominoes.")

STATUS: dict[str, Message] = {
    "goal": GOAL,
    # Translators: the status line. This one may have up to 90 letters.
    "keys": message(
        "Keys: R roll, U undo, N new, Z zero. W, A, S and D move; Space places the roll."
    ),
    # Translators: {player} is a name as it was typed, or "Player 2".
    "whose_turn": message("{player}'s turn."),
    "player": message("Player {number}"),
    # Translators: {first} and {second} are the numbers on the dice. The mate is the other half.
    "place": message("Click the half that takes the {first}; its mate gets the {second}."),
    "place_by_keys": message(
        "Press Space in the half that takes the {first}; its mate gets the {second}."
    ),
    "or_zero": message("Or click {ZERO} for another pair."),
    "or_zero_by_keys": message("Z gives another pair."),
    "try_zero": message("{first}-{second} fits nowhere. Click {ZERO} for another pair."),
    "try_zero_by_keys": message("{first}-{second} fits nowhere. Press Z for another pair."),
    "place_by_touch": message("Tap the half that takes the {first}; its mate gets the {second}."),
    "or_zero_by_touch": message("Or tap {ZERO} for another pair."),
    "try_zero_by_touch": message("{first}-{second} fits nowhere. Tap {ZERO} for another pair."),
    "other_die": message("Type the other die too."),
    "other_half": message("Type the other half too."),
    "pass": message("{first}-{second} fits nowhere: that is a pass."),
    # Translators: on the next roll.
    "one_zero": message("Next, one die may be 0."),
    "two_zeros": message("Next, one or both may be 0."),
    "no_zero": message("A 0 is on offer only on a roll after a pass."),
    "wrote": message("Wrote {first}-{second}."),
    "taken": message("That domino is already written."),
    "only_doubles": message("A heavy domino takes only a double."),
    "mismatch": message("Touching halves must match."),
    "impossible": message("Nothing fits that domino any more: its neighbors differ."),
    "not_on_offer": message("That number is not in this roll."),
    "bad_passes": message("{PASSES} must be a whole number, {least} or more."),
    "passes_counted": message("The sheet counts passes from the dice."),
    "unearned_zeros": message("Each 0 takes a pass: type {least} or more in {PASSES}."),
    "finished": Plural("Finished in {count} turn!", "Finished in {count} turns!"),
    # Translators: {count} is turns. Under par is good.
    "under_par": Plural("That is {count} under par {par}.", "That is {count} under par {par}."),
    "on_par": message("That is exactly par {par}."),
    "over_par": Plural("That is {count} over par {par}.", "That is {count} over par {par}."),
    # Translators: the player may be of any gender.
    "completed": message("{player} completed the chain and wins!"),
    "fewest_tolls": message("Fewest {TOLLS}: {players}."),
    "no_winner": message("Type in {WINNER} who completed the chain."),
    "no_owners": message("For {TOLLS}, type an owner in each circle."),
    "blocked": message("The maze is blocked: nothing fits in row {row}, column {column}."),
}
# These answer what is typed into spaces and boxes, which can't be done on a web page.
ON_TYPING = (
    "other_half",
    "not_on_offer",
    "bad_passes",
    "passes_counted",
    "unearned_zeros",
    "no_winner",
    "no_owners",
)

# A hint on a web page says how to get the pair, if need be, then where it goes, and then why.
HINTS: dict[str, Message] = {
    # Translators: {first} and {second} are the numbers on the dice.
    "hint_zero": message("Tap {ZERO} until the dice show {first}-{second}."),
    "hint_zero_by_keys": message("Press Z until the dice show {first}-{second}."),
    # Translators: a star marks one half of a domino. One of the next seven sentences follows.
    "hint_place": message("Put the {first} on the star."),
    "hint_finishes": message("That finishes the maze."),
    "hint_best_route": message("That builds on your most promising route."),
    "hint_other_route": message("That builds on another route, in case you need it."),
    "hint_spare": message("This roll is of little use, so it goes out of the way."),
    "hint_least_harm": message("This roll has no good place, and does least harm there."),
    "hint_way_left": message("This roll blocks your best routes, but leaves a way open."),
    "hint_blocks": message("Sadly, this roll blocks the maze wherever it goes."),
}
