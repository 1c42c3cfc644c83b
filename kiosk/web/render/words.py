"""The game's words, in the language of the page that is being drawn.

Templates have this module as `words`. Where another language would inflect a word inside a
sentence, each case is a whole sentence of its own.
"""

from kiosk.games.mana import cards
from kiosk.party.faces import FORGOTTEN_NAME
from kiosk.web.render.language import N_, gettext, pgettext

MANAS = cards.MANAS
FACTIONS = cards.FACTIONS[4]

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
# Each character's name, and the noise or move that cheers it. A seated kid can do them all.
_CHARACTERS = {
    "fox": (N_("Fox"), N_("Wiggle your nose!")),
    "bear": (N_("Bear"), N_("Hug yourself!")),
    "rabbit": (N_("Rabbit"), N_("Show your long ears!")),
    "cat": (N_("Cat"), N_("Say meow!")),
    "frog": (N_("Frog"), N_("Catch a fly!")),
    "owl": (N_("Owl"), N_("Make big eyes!")),
    "pig": (N_("Pig"), N_("Oink, oink!")),
    "panda": (N_("Panda"), N_("Rub your tummy!")),
    "lion": (N_("Lion"), N_("Give a big roar!")),
    "mouse": (N_("Mouse"), N_("Squeak, squeak!")),
    "penguin": (N_("Penguin"), N_("Rock from side to side!")),
    "elephant": (N_("Elephant"), N_("Swing your trunk!")),
    "dog": (N_("Dog"), N_("Woof, woof!")),
    "t-rex": (N_("T. rex"), N_("Wave your tiny arms!")),
    "triceratops": (N_("Triceratops"), N_("Show your horns!")),
    "stegosaurus": (N_("Stegosaurus"), N_("Shake your back!")),
    "long-neck": (N_("Long neck"), N_("Stretch up high!")),
    "pterodactyl": (N_("Pterodactyl"), N_("Flap your wings!")),
    "raptor": (N_("Raptor"), N_("Show your claws!")),
    "baby-dino": (N_("Baby dino"), N_("Peekaboo!")),
    "spinosaurus": (N_("Spinosaurus"), N_("Catch a fish!")),
    "mammoth": (N_("Mammoth"), N_("Shiver with cold!")),
    "tiger": (N_("Tiger"), N_("Show your teeth!")),
    "crocodile": (N_("Crocodile"), N_("Snap your arms!")),
    "volcano": (N_("Volcano"), N_("Rumble and boom!")),
    "bone": (N_("Bone"), N_("Dig, dig, dig!")),
    "rocket": (N_("Rocket"), N_("Blast off!")),
    "astronaut": (N_("Astronaut"), N_("Wave in slow motion!")),
    "alien": (N_("Alien"), N_("Wiggle your antennas!")),
    "flying-saucer": (N_("Flying saucer"), N_("Spin your finger!")),
    "planet": (N_("Planet"), N_("Draw a big ring!")),
    "earth": (N_("Earth"), N_("Roll your hands!")),
    "comet": (N_("Comet"), N_("Make a wish!")),
    "monkey": (N_("Monkey"), N_("Scratch your head!")),
    "monster": (N_("Monster"), N_("Make a funny face!")),
    "space-car": (N_("Space car"), N_("Turn the wheel!")),
    "space-cow": (N_("Space cow"), N_("Say moo!")),
    "telescope": (N_("Telescope"), N_("Look far away!")),
    "satellite": (N_("Satellite"), N_("Beep, beep!")),
    "shark": (N_("Shark"), N_("Show your fin!")),
    "dolphin": (N_("Dolphin"), N_("Dive with your hands!")),
    "octopus": (N_("Octopus"), N_("Wiggle your arms!")),
    "whale": (N_("Whale"), N_("Make a big splash!")),
    "turtle": (N_("Turtle"), N_("Hide your head!")),
    "crab": (N_("Crab"), N_("Pinch the air!")),
    "fish": (N_("Fish"), N_("Blow bubbles!")),
    "seahorse": (N_("Seahorse"), N_("Nod your head!")),
    "jellyfish": (N_("Jellyfish"), N_("Wobble like jelly!")),
    "seal": (N_("Seal"), N_("Clap your hands!")),
    "submarine": (N_("Submarine"), N_("Hold your nose!")),
    "pirate": (N_("Pirate"), N_("Cover one eye!")),
    "mermaid": (N_("Mermaid"), N_("Comb your hair!")),
    "robot": (N_("Robot"), N_("Move like a robot!")),
    "grown-up": (N_("Grown-up"), N_("Take a bow!")),
}
_THEMES = {
    "animals": N_("Animals"),
    "dinosaurs": N_("Dinosaurs"),
    "space": N_("Space"),
    "sea": N_("The sea"),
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


def character(character: str) -> str:
    return gettext(_CHARACTERS[character][0])


def cheer(character: str) -> str:
    return gettext(_CHARACTERS[character][1])


def theme(theme: str) -> str:
    return gettext(_THEMES[theme])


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
