"""The game's words, in the language of the page that is being drawn.

Templates have this module as `words`. Where another language would inflect a word inside a
sentence, each case is a whole sentence of its own.
"""

from kiosk.games.mana import cards
from kiosk.party.faces import FORGOTTEN_NAME
from kiosk.web.render.language import N_, gettext, pgettext

# `web` may import no game, so a test holds these to the order of the rules.
MANAS = cards.MANAS
FACTIONS = ("hearts", "diamonds", "spades", "clubs")

_MANAS = {
    "fire": N_("Fire"),
    "sun": N_("Sun"),
    "leaf": N_("Leaf"),
    "water": N_("Water"),
    "moon": N_("Moon"),
}
_MAGES = {
    "fire": N_("Fire mage"),
    "sun": N_("Sun mage"),
    "leaf": N_("Leaf mage"),
    "water": N_("Water mage"),
    "moon": N_("Moon mage"),
}
_GO_TO = {
    "fire": N_("Go to the fire mage!"),
    "sun": N_("Go to the sun mage!"),
    "leaf": N_("Go to the leaf mage!"),
    "water": N_("Go to the water mage!"),
    "moon": N_("Go to the moon mage!"),
}
_FACTIONS = {
    "hearts": N_("Hearts"),
    "diamonds": N_("Diamonds"),
    "spades": N_("Spades"),
    "clubs": N_("Clubs"),
}
_TABLES = {
    "hearts": N_("Hearts table"),
    "diamonds": N_("Diamonds table"),
    "spades": N_("Spades table"),
    "clubs": N_("Clubs table"),
}
_CARDS = {
    "hearts": N_("%(rank)s of hearts"),
    "diamonds": N_("%(rank)s of diamonds"),
    "spades": N_("%(rank)s of spades"),
    "clubs": N_("%(rank)s of clubs"),
}
_RANKS = {
    1: N_("Ace"),
    2: N_("Two"),
    3: N_("Three"),
    4: N_("Four"),
    5: N_("Five"),
    6: N_("Six"),
    7: N_("Seven"),
    8: N_("Eight"),
    9: N_("Nine"),
    10: N_("Ten"),
    11: N_("Jack"),
    12: N_("Queen"),
    13: N_("King"),
}
_ANIMALS = {
    "fox": N_("Fox"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "cat": N_("Cat"),
    "frog": N_("Frog"),
    "owl": N_("Owl"),
    "pig": N_("Pig"),
    "panda": N_("Panda"),
    "lion": N_("Lion"),
    "mouse": N_("Mouse"),
    "penguin": N_("Penguin"),
    "elephant": N_("Elephant"),
    "dog": N_("Dog"),
    "robot": N_("Robot"),
    "grown-up": N_("Grown-up"),
}
_PRESENCES = {
    "expected": N_("Expected"),
    "here": N_("Here"),
    "break": N_("On a break"),
    "gone": N_("Gone home"),
}


def name(name: str) -> str:
    """A name stays as it was typed. What stands for a forgotten kid is our own wording."""
    return gettext("A guest") if name == FORGOTTEN_NAME else name


def mana(mana: str) -> str:
    return gettext(_MANAS[mana])


def mage(mana: str) -> str:
    return gettext(_MAGES[mana])


def go_to(mana: str) -> str:
    return gettext(_GO_TO[mana])


def faction(faction: str) -> str:
    return gettext(_FACTIONS[faction])


def table(faction: str) -> str:
    return gettext(_TABLES[faction])


def rank(rank: int) -> str:
    return gettext(_RANKS[rank])


def rank_mark(rank: int) -> str:
    """What a card shows in its corner. A French queen is a D, and a German jack a B."""
    match rank:
        case 1:
            return pgettext("the letter on an ace", "A")
        case 11:
            return pgettext("the letter on a jack", "J")
        case 12:
            return pgettext("the letter on a queen", "Q")
        case 13:
            return pgettext("the letter on a king", "K")
    return str(rank)


def card(rank: int, faction: str) -> str:
    return gettext(_CARDS[faction], rank=gettext(_RANKS[rank]))


def animal(animal: str) -> str:
    return gettext(_ANIMALS[animal])


def presence(presence: str) -> str:
    return gettext(_PRESENCES[presence])


def detail_headings() -> dict[str, str]:
    """By the fields of `Details`. The door's card and the guests' spreadsheet show all of these."""
    return {
        "full_name": gettext("Whole name"),
        "age": gettext("Age"),
        "group": gettext("Group"),
        "alert": gettext("Alert"),
        "contact": gettext("Contact"),
        "pick_up": gettext("Pick-up"),
        "barred": gettext("Must not collect"),
    }
