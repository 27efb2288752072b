"""A custom game's page of rules."""

from rollsheet.games.custom.layout import CustomLayout
from rollsheet.games.interface import Card, Rules
from rollsheet.locale.language import Language


def rules(layout: CustomLayout, language: Language) -> Rules | None:
    if not layout.rules:
        return None
    cards = [Card(rule.heading, rule.text) for rule in layout.rules]
    return Rules(language.say("How to play"), cards, title=layout.title)
