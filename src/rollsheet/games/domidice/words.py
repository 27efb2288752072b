"""The English of DomiDice: credit, rules page and status line."""

CREDIT = "Unofficial sheet. DomiDice is a game by David McCord."
ZERO_TIP = "After a pass: step through the pairs on offer. Key: Z, in any space"

RULES_SUBTITLE = "How to play · two six-sided dice and a pen"

# Heading and text of each card on the rules page.
RULES = {
    "goal": (
        "Roll and write",
        "Roll both dice and write the two numbers on the halves of one empty domino, either way "
        "round. It may be anywhere in the maze, and need not touch anything already written. "
        "Nothing is ever erased.",
    ),
    "match": (
        "Match and join",
        "Halves of different dominoes that a bridge joins must hold the same number. You finish "
        "when an unbroken chain of written dominoes joins START to a FINISH. The other dominoes "
        "are there to take rolls that you don't want.",
    ),
    "doubles": (
        "Doubles",
        "A domino with a heavy outline takes only a double; a plain one takes any roll. Fill the "
        "heavy ones on your route before their neighbors: between a 3 and a 5 no double fits, "
        "and if every way is blocked like that, the game is lost.",
    ),
    "passes": (
        "Passes and zeros",
        "If a roll fits anywhere, you must write it. If not, tally a pass: your next turn offers "
        "more, as above. A 0 is a number like any other, not a wild card. Writing a domino ends "
        "your run of passes.",
    ),
    "turns": (
        "Count your turns",
        "Your turns are the dominoes that you wrote, on the chain or not, plus your passes. Par "
        "is what a good player needs in a usual game. Can you beat it?",
    ),
    "ways": (
        "Ways to play",
        "On a shared page, each player has their own run of passes, and marks their dominoes in "
        "the small circles.",
    ),
}
# What the cards' diagrams show, for those who can't see them.
DIAGRAMS = {
    "goal": "Two dice show 3 and 5. A domino holds them as 3-5, or as 5-3.",
    "match": (
        "A finished chain: START, the dominoes 6-2, 2-3 and 3-5, then FINISH. A bridge joins each "
        "to the next."
    ),
    "doubles": (
        "A heavy domino holds 4-4. Four plain ones join it, each with its 4: 2-4 from the left, "
        "1-4 from above, 4-6 from the right and 4-3 from below."
    ),
    "passes": (
        "What a roll of 3 and 5 offers. On any turn: 3-5. After one pass, also 0-5 or 3-0. After "
        "two or more, also 0-0."
    ),
    "turns": "A tally: 27 dominoes plus 4 passes make 31 turns.",
}
LADDER = ["Any turn", "After one pass", "After two or more"]
WAYS = [
    ("Solo or together", "One board. Finish in the fewest turns."),
    ("Race", "A board each, the same or mirrored. First to finish wins."),
    ("Shared page", "One board, a pen color each, taking turns. Complete the chain to win."),
    (
        "With tolls",
        "Pay 1 for each opponent's domino on your cheapest finished chain. Fewest tolls wins; "
        "a tie goes to whoever completed it.",
    ),
]

STATUS = {
    "goal": "Join START to FINISH with dominoes.",
    "keys": "Keys: R roll, U undo, N new, Z zero. W, A, S and D move; Space places the roll.",
    "whose_turn": "{player}'s turn.",
    "player": "Player {number}",
    "place": "Click the half that takes the {first}; its mate gets the {second}.",
    "place_by_keys": "Press Space in the half that takes the {first}; its mate gets the {second}.",
    "or_zero": "Or click {zero} for another pair.",
    "or_zero_by_keys": "Z gives another pair.",
    "try_zero": "{first}-{second} fits nowhere. Click {zero} for another pair.",
    "try_zero_by_keys": "{first}-{second} fits nowhere. Press Z for another pair.",
    "other_die": "Type the other die too.",
    "other_half": "Type the other half too.",
    "pass": "{first}-{second} fits nowhere: that is a pass.",
    "one_zero": "Next, one die may be 0.",
    "two_zeros": "Next, one or both may be 0.",
    "no_zero": "A 0 is on offer only on a roll after a pass.",
    "wrote": "Wrote {first}-{second}.",
    "taken": "That domino is already written.",
    "only_doubles": "A heavy domino takes only a double.",
    "mismatch": "Touching halves must match.",
    "impossible": "Nothing fits that domino any more: its neighbors differ.",
    "not_on_offer": "That number is not in this roll.",
    "bad_passes": "Passes must be a whole number, {least} or more.",
    "passes_counted": "The sheet counts passes from the dice.",
    "unearned_zeros": "Each 0 takes a pass: type {count} or more in Passes.",
    "finished": "Finished in {turns}!",
    "turn": "1 turn",
    "turns": "{count} turns",
    "under_par": "That is {count} under par {par}.",
    "on_par": "That is exactly par {par}.",
    "over_par": "That is {count} over par {par}.",
    "completed": "{player} completed the chain and wins!",
    "fewest_tolls": "Fewest tolls: {players}.",
    "no_winner": "Type in Winner who completed the chain.",
    "no_owners": "For tolls, type an owner in each circle.",
    "blocked": "The maze is blocked: every way to FINISH crosses a domino that nothing fits.",
}
