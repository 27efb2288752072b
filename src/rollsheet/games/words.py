"""What the status line says in every game. Each game's own words are in its folder."""

STATUS = {
    "first": "Click Roll to begin. If nothing happens, this reader runs no scripts: "
    "use real dice, type in the spaces and add up the score yourself.",
    "roll": "Click Roll, or type in what your own dice show.",
    "waiting": "Place this roll first.",
    "written": "Written numbers can't be changed. Undo takes back the last move.",
    "rolled": "A roll can't be changed.",
    "bad_number": "Only a number from {least} to {most} goes there.",
    "again": "Click New to play again.",
    "undone": "Move taken back.",
    "nothing_to_undo": "Nothing to undo: only the last move, until the next roll.",
    "confirm_new": "Click New again to clear this board, or just play on.",
}

BUTTON_TIPS = {
    "roll": "Roll the dice",
    "undo": "Take back the last move",
    "new": "Clear this board for a new game",
}
