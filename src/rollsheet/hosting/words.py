"""What a room says on phones and on the host's screen."""

from rollsheet.locale.language import Plural, message

# Translators: one game of an evening, which everyone plays at once.
ROUND = message("Round {number}")
POINTS = Plural("{count} point", "{count} points")
WON = Plural("{players} wins ({totals})", "{players} share the win ({totals})")
# Translators: before the name of whoever has won the evening.
FINAL_STANDINGS = message("Final standings")
JOINED = Plural("{count} player has joined", "{count} players have joined")
BEGAN_EARLIER = message("This round began on {date}. For other players, begin a new evening.")
LACKS_PLAYERS = message("Waiting for more players.")
TOO_MANY_ROUNDS = message("This evening can have no more rounds. Begin a new one.")

WRONG_ADDRESS = message("There is no room at this address. Scan the code again.")
BAD_NAME = message("Type a name of up to {most} letters.")
# Translators: the host is whoever runs the evening, at the computer.
NAME_TAKEN = message("{name} has joined already. If that is you, ask the host to free the seat.")
NOT_LISTED = message("{name} is not on the list.")
ROOM_FULL = message("This room is full. It has {most} seats.")

_OVER = message("The evening is over.")
_STANDINGS = message("Standings")

PHONE_WORDS = {
    "standings": _STANDINGS,
    "close": message("Close"),
    "round": ROUND,
    "who": message("Who are you?"),
    "your_name": message("Your name"),
    # Translators: a button, after typing one's name.
    "join": message("Join"),
    "if_taken": message("If your name is taken, ask the host to free the seat."),
    "freed": message("The host has freed your seat."),
    "connecting": message("Looking for the host. Stay on the same Wi-Fi."),
    "connected": message("Your moves go to the host."),
    "offline": message("No connection. Play on, and your moves are sent later."),
    "closed": message("This room has closed. Scan the code again."),
    "not_stored": message("This browser can't keep your seat. Don't reload the page."),
    "damaged": message("This phone can't show the game that the host has."),
    # Translators: {box} is such as "Hand 3, Ann", and {text} is a number.
    "entry_refused": message("{box}: your {text} was not taken, as someone else wrote first."),
    "entry_changed": message("{box}: someone else has changed your {text}."),
    "move_refused": message("Your last move was not taken, as the game had gone on without it."),
    "not_your_turn": message("It is not your turn."),
    "not_your_move": message("You can take back only your own move, if it is the last."),
    "lacks_players": LACKS_PLAYERS,
    "over": _OVER,
    "no_results": message("No game has ended yet."),
}

SCREEN_WORDS = {
    "standings": _STANDINGS,
    "close": message("Close"),
    "scan": message("Scan the code to join."),
    # Translators: {option} is --share.
    "not_shared": message("Only this computer can join. For phones, start again with {option}."),
    # Translators: before the names of those who have not joined.
    "missing": message("Not here yet:"),
    # Translators: of a player whose phone is asleep or has no network.
    "away": message("no connection"),
    # Translators: screen readers say this of a bar that shows how far a game has come.
    "progress": message("Progress"),
    "folder": message("The games are kept in {folder}."),
    # Translators: three buttons.
    "next_round": message("Next round"),
    "end": message("End the evening"),
    "new_evening": message("New evening"),
    "unfinished": message(
        "Not everyone has finished. A game that is not finished earns no points."
    ),
    "ends": message("The phones will show who has won, and take no more moves."),
    "over": _OVER,
    "starts_anew": message("Everyone joins again with a new code. The games so far are kept."),
    # Translators: a button, and the sentence that goes with it.
    "free": message("Free the seat"),
    "frees": message("Another phone can then take this name, and go on with its game."),
    # Translators: a button beside "Free the seat", for someone who has played under a wrong name.
    "free_and_clear": message("Free it, and clear its board"),
    "stopped": message("Rollsheet has stopped. Start it again with the same command."),
}
