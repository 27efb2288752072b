"""What a web page says beside its boards."""

from rollsheet.locale.language import message

WORDS = {
    # Translators: a button on a phone. Up to 11 letters, as is the next.
    "rules": message("Rules"),
    "save": message("Save"),
    "close": message("Close"),
    # Translators: a button that makes the board larger, or small again.
    "zoom": message("Zoom"),
    # Translators: before a list of the page's boards, to choose from.
    "board": message("Board"),
    # Translators: screen readers say this of the buttons under the board, and the next three too.
    "controls": message("Controls"),
    "sign": message("Plus or minus"),
    "empty": message("Empty"),
    "fits": message("The roll fits here."),
    "die": message("Die {number}"),
    # Translators: over the faces of a die, to choose from. The second is for two dice.
    "which": message("What did you roll?"),
    "which_next": message("And the other die?"),
    "keys": message(
        "With a keyboard: the arrow keys move, Enter places a roll, and Page Down goes to the next "
        "place where it fits. R rolls, U undoes, and digits enter your own dice."
    ),
    "keeping": message(
        "This browser keeps each move. Save gives you a file with the game in it, to keep or to "
        "hand in."
    ),
    "saved": message("Saved as {file}, with your downloads."),
    "not_stored": message(
        "This browser is not keeping your moves. Tap Save before you leave, or they are lost."
    ),
    "damaged": message(
        "The stored game of board {number} was damaged. It is set aside, and the board is as the "
        "file has it."
    ),
    "other_tab": message("This game went on in another tab."),
    "not_running": message(
        "If no board appears, open this file in a web browser, not in a preview. If it is in one, "
        "ask for the file again."
    ),
}
