"""The characters that kids play as: a cast of 13 for each theme, so 52 kids share none."""

from collections.abc import Mapping
from typing import Literal

Theme = Literal["animals", "dinosaurs", "space", "sea"]

# A cast is given out in this order, so a small party gets its best-known characters.
CASTS: Mapping[Theme, tuple[str, ...]] = {
    "animals": (
        *("fox", "bear", "rabbit", "cat", "frog", "owl", "pig"),
        *("panda", "lion", "mouse", "penguin", "elephant", "dog"),
    ),
    "dinosaurs": (
        *("t-rex", "triceratops", "stegosaurus", "long-neck", "pterodactyl", "raptor"),
        *("baby-dino", "spinosaurus", "mammoth", "tiger", "crocodile", "volcano", "bone"),
    ),
    "space": (
        *("rocket", "astronaut", "alien", "flying-saucer", "planet", "earth", "comet"),
        *("monkey", "monster", "space-car", "space-cow", "telescope", "satellite"),
    ),
    "sea": (
        *("shark", "dolphin", "octopus", "whale", "turtle", "crab", "fish"),
        *("seahorse", "jellyfish", "seal", "submarine", "pirate", "mermaid"),
    ),
}
THEMES = tuple(CASTS)
CHARACTERS = tuple(character for cast in CASTS.values() for character in cast)


def in_turn(theme: Theme) -> tuple[str, ...]:
    """Every character, with the theme's own cast first."""
    return tuple(dict.fromkeys((*CASTS[theme], *CHARACTERS)))
