"""The lines that the voice speaks besides cards and characters, by the names of their clips."""

from kiosk.web.render.language import N_, gettext

LINES = {
    "sound-on": N_("The sound is on."),
    "back-to-tables": N_("Back to your tables!"),
    "count-3": N_("Three!"),
    "count-2": N_("Two!"),
    "count-1": N_("One!"),
    "last-round": N_("Last round!"),
    "round-over": N_("Cone time!"),
    "finger-check": N_("Finger check!"),
    "hooray": N_("Hooray!"),
    "one-more-step": N_("The dragon is at the cake! One more step?"),
    "cake-saved": N_("You saved the cake!"),
    "cake-shared": N_("Cake for everyone!"),
    "happy-birthday": N_("Happy birthday!"),
    "lesson-dealt": N_("You get a card."),
    "lesson-called": N_("That's your card! Come to the table."),
    "lesson-pick": N_("Pick a mage whose cone you need."),
    "lesson-order": N_("Piles stay in order: go high or go low."),
    "lesson-basket": N_("No pile for you? Use the basket."),
    "lesson-earned": N_("Your mage gives you a cone!"),
    "lesson-gift": N_("Got that one already? Give it to a friend."),
    "lesson-snug": N_("7 on 6 is snug! Snug cards and gifts win stars."),
    "lesson-win": N_("Five cones? Hands up! Win with all your friends."),
    "lesson-race": N_("Five cones? Hands up! In a tie, the most stars win."),
    "lesson-dragon": N_("A dragon wants the cake. Your stars hold it back!"),
    "lesson-cake": N_("Five cones for everyone in the room? The cake is saved!"),
}


def line(clip: str) -> str:
    return gettext(LINES[clip])
