"""Small pictures of our own, which a layout asks for by name."""

from typing import Literal

IconName = Literal[
    "bolt", "circle", "coin", "crown", "fish", "flag", "flower", "gem", "heart", "house",
    "key", "leaf", "moon", "mountain", "shield", "star", "sun", "tower", "tree", "wave",
]  # fmt: skip
