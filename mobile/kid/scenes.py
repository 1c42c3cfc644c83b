"""What a phone tells a kid right now: one picture for those who cannot read, and a few words."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana.cards import Cones, Mana, Rank
from kiosk.games.mana.views.kid import KidView
from kiosk.games.mana.views.pieces import Hint
from kiosk.games.people import Presence
from kiosk.web.render import words
from kiosk.web.render.language import gettext, pgettext
from kiosk.web.render.table_names import TableNames

Picture = Literal[
    "character",
    "card",
    "card_back",
    "mage",
    "cone",
    "gift",
    "basket",
    "glove",
    "resting",
    "trophy",
    "dragon",
]


class Scene(Struct, frozen=True):
    picture: Picture
    headline: str
    hint: str = ""
    caption: str = ""  # names the picture
    rank: Rank | None = None
    mana: Mana | None = None
    mood: Literal["calm", "glad", "called"] = "calm"
    snug: bool = False  # the kid's card has earned a star
    snug_piles: Cones = ()  # where it would
    helps: Hint | None = None


def outside_a_game(presence: Presence, character: str) -> Scene:
    if presence in ("break", "gone"):
        return _away(presence)
    if presence == "expected":
        hint = gettext("Say hello at the door when you arrive.")
    else:
        hint = gettext("This is your character. Your card will show here.")
    welcome = pgettext("to one kid", "Welcome!")
    return Scene("character", welcome, hint, words.character(character), mood="glad")


def waiting_for_a_seat() -> Scene:
    hint = gettext("The host knows that you are here. Your card will show once you have a seat.")
    return Scene("character", gettext("Waiting for a seat"), hint)


def checking_in() -> Scene:
    return Scene(
        "character", gettext("Nearly in!"), gettext("Ask a grown-up at the door to let you in.")
    )


def at_a_side_table() -> Scene:
    return Scene(
        "character", gettext("At a side table"), gettext("Playing a card game with friends.")
    )


def in_the_game(view: KidView, presence: Presence, names: TableNames) -> Scene:
    match view.moment:
        case "over" if view.face.honoured and view.round and not view.practice:
            return replace(_ending(view), caption=gettext("Happy birthday!"))
        case "over":
            return _ending(view)
        case "away" if presence == "expected":
            welcome = outside_a_game(presence, view.face.character)
            return replace(welcome, caption=names.table(view.me.faction))
        case "away":
            return _away(presence)
        case "ready":
            hint = gettext("Find your table. The cards are coming!")
            return Scene("character", gettext("Get ready!"), hint, names.table(view.me.faction))
        case "next_deal":
            hint = gettext("Find your table. You get a card at the next deal.")
            return Scene("character", gettext("You're in!"), hint, names.table(view.me.faction))
        case "check":
            return _finger_check(view)
        case "passed":
            hint = gettext("Your faction has every cone. Wait for the other tables.")
            return Scene("glove", gettext("All five!"), hint, mood="glad")
    return _round_end(view) if view.closed else _round(view)


def _away(presence: Presence) -> Scene:
    if presence == "gone":
        return Scene("character", gettext("Bye for now!"), gettext("Thank you for coming."))
    hint = gettext("Your place is kept. Tell a grown-up when you are back.")
    return Scene("resting", words.presence("break"), hint)


def _round(view: KidView) -> Scene:
    rank = view.me.card
    held: Picture = "card_back" if rank is None else "card"
    if view.pile:
        return replace(_placed(view, view.pile), snug=view.snug)
    match view.moment:
        case "called":
            turn = Scene(held, gettext("Your turn!"), rank=rank, mood="called")
            return replace(turn, snug_piles=view.snug_piles, helps=view.hint)
        case "later":
            hint = gettext("Your card will be called again.")
            return Scene(held, gettext("Stay close!"), hint, rank=rank)
        case "discarded":
            hint = gettext("A friend may have a spare cone for you.")
            return Scene("basket", gettext("In the basket"), hint)
        case "skipped":
            hint = gettext("Never mind! You get a new card next round.")
            return Scene("character", gettext("Missed this one"), hint)
    hint = gettext("Hold on to your real card.") if view.real_card else ""
    return Scene(held, gettext("Listen for your card"), hint, rank=rank)


def _placed(view: KidView, pile: Mana) -> Scene:
    if pile in view.lacks:
        hint = gettext("Your cone comes at the end of the round.")
    else:
        hint = gettext("You have this cone. Your spare may help a friend.")
    if view.mages:
        return Scene("mage", words.go_to(pile), hint, mana=pile, mood="glad")
    return Scene("cone", gettext("On the pile!"), hint, words.mana(pile), mana=pile, mood="glad")


def _round_end(view: KidView) -> Scene:
    if won := view.won:
        headline = gettext("A gift for you!") if view.gift else gettext("A new cone!")
        hint = words.go_to(won) if view.mages else gettext("Get it at your table.")
        picture: Picture = "gift" if view.gift else "cone"
        return Scene(picture, headline, hint, words.mana(won), mana=won, mood="glad")
    if spare := view.spare:
        hint = gettext("You have this one already. A new card is coming!")
        return Scene("cone", gettext("A spare cone"), hint, words.mana(spare), mana=spare)
    return Scene("character", gettext("Next round soon"), gettext("A new card is coming!"))


def _finger_check(view: KidView) -> Scene:
    if view.won and view.mages:
        hint = gettext("Get your last cone from its mage, then show your hand at your table.")
    else:
        hint = gettext("Show your five cones at your table.")
    return Scene("glove", gettext("Hands up!"), hint, mood="glad")


def at_the_cake() -> Scene:
    return Scene("dragon", gettext("One more step?"), gettext("The dragon is at the cake!"))


def _ending(view: KidView) -> Scene:
    if view.round == 0:
        return Scene(
            "character", gettext("No game for now"), gettext("The next one will show here.")
        )
    if view.practice:
        hint = gettext("That was practice. Now you know how to play!")
        return Scene("character", gettext("Well done!"), hint, mood="glad")
    if view.result == "watched":
        return Scene(
            "character", gettext("The game is over"), gettext("The next one will show here.")
        )
    if view.way == "dragon" and view.result == "played":
        hint = gettext("The dragon shares the cake with everyone.")
        return Scene("character", gettext("Well played!"), hint, mood="glad")
    if view.result == "played":
        hint = gettext("Thank you for playing with us.")
        return Scene("character", gettext("Well played!"), hint, mood="glad")
    if view.way == "dragon":
        hint = gettext("The dragon is asleep, and the cake is safe. Hooray!")
    elif view.result == "shared":
        hint = gettext("Your faction shares the win. Hooray!")
    else:
        hint = gettext("Your faction did it together. Hooray!")
    return Scene("trophy", gettext("You won!"), hint, mood="glad")
