"""The English of score pads: credit and status line."""

from rollsheet.dice import words as dice_words
from rollsheet.locale.language import Message, message
from rollsheet.pads import words as pad_words

TITLE = message("Score pad")
CREDIT = message("Unofficial sheet. Each game belongs to its designers.")
WINNER = {
    "highest": message("The highest total wins."),
    "lowest": message("The lowest total wins."),
}
GOAL = message("Keep the score.")
PLAYER = message("Player {number}")
# Translators: several players who share one column of a score pad.
TEAM = message("Team {number}")

STATUS: dict[str, Message] = {
    "keys": message("Keys: U undo, N new. W, A, S and D move; Tab goes to the next box."),
    "player": PLAYER,
    "begin": message("Type the names, and then the points."),
    "go_on": message("Type the points in the boxes."),
    # Translators: the players may be of any gender.
    "leads": message("{player} leads with {total}."),
    "tied": message("Tied at {total}: {players}."),
    "wins": message("{player} wins with {total}!"),
    "share": message("A shared win with {total}: {players}!"),
    # Translators: after it is said who wins, if others have the same total.
    "tiebreak": message("The tie-break decides."),
    "alone": message("Score: {total}."),
    "full": message("Every box is used."),
    "over": message("The game is over."),
    **pad_words.STATUS,
    "correct": message("Correct it for {player}."),
    # Translators: after it is said what is wrong with a row of a score pad, for all players.
    "correct_it": message("Correct it."),
    # Translators: the same, in the first round, when some players may not have had their turn.
    "correct_or_go_on": message("Correct it, or go on with the next player."),
    # Translators: {row} is such as "Hand 3, Bid". Later rounds have been written in.
    "skipped": message("{row} is still blank for {player}."),
    # Translators: the same, of a box that all players share.
    "still_blank": message("This box is still blank."),
    "too_large": message("{row} is too large to show for {player}."),
    "nothing_to_undo": message("Nothing to undo."),
    "cleared": message("Cleared. {UNDO} brings the game back."),
}
# These replace the messages above where each column is a team's.
TEAM_STATUS: dict[str, Message] = {
    "player": TEAM,
    # Translators: {player} is a team, such as "Ann & Bo" or "Team 1".
    "leads": message("In the lead with {total}: {player}."),
    # Translators: {player} is a team, such as "Ann & Bo" or "Team 1".
    "wins": message("A win with {total}: {player}!"),
}
# Only a pad with dice says these.
DICE_STATUS: dict[str, Message] = {
    **dice_words.STATUS,
    "keys": message("Keys: R roll, U undo, N new. W, A, S and D move; Space places the roll."),
    "begin": message("Type the names. Then use {ROLL}, or type the points."),
    # Translators: whose turn it is. {player} may be a team, and of any gender.
    "up": message("To play: {player}."),
    # Translators: in the first round, while it is not known whether {player} takes part.
    "up_or_else": message("To play: {player}, or else {other}."),
    "not_up": message("That is another player's box."),
    "placing": message("Click a box."),
    "placing_by_keys": message("Move to a space, and press Space."),
    "placing_by_touch": message("Tap a box."),
    # Translators: the player may leave this roll unused. The button then rolls for the next.
    "roll_passes": message("{ROLL} ends this turn."),
    # Translators: {values} is such as "12", or "3, 5".
    "offered": message("The roll gives {values} here."),
    "not_the_roll": message("The roll doesn't give that here."),
    # Translators: what a roll would score in a row of a score pad, such as "Fours: 12."
    "offer": message("{row}: {values}."),
}
ONLY_IN_PDFS = ("offer",)
BETWEEN_PARTNERS = " & "
