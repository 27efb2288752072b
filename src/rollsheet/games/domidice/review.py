"""What a web page needs to look back at a finished maze."""

from pathlib import Path

from rollsheet.drawing.sheet import PagePart
from rollsheet.locale.language import Message, Plural, message

_WORDS: dict[str, Message] = {
    # Translators: after a game on a phone, these two stand over the player's turns and the par.
    "review_you": message("You"),
    "review_par": message("Par"),
    "review_turns": Plural("{count} turn", "{count} turns"),
    "review_luck": message("Par is what a good player usually needs. The dice have their say too."),
}

REVIEW = PagePart((Path(__file__).with_name("review.js"),), _WORDS)
