"""Whatever a list is made of, no line goes missing."""

import random

import pytest

from kiosk.roster.details import needs_care
from tests.roster.lists import read
from tests.roster.test_chats import chat

SYLLABLES = ["bra", "kel", "mi", "nor", "qui", "ro", "sta", "ti", "vo", "zan"]
AILMENTS = ["allergic to {word}", "asthma from {word}", "{word} must not collect"]
LINES = [
    *("{name}", "{name} {last}", "- {name}", "3. {name} ✅", "{name} ({care})", "{name} - {care}"),
    *("{name}, {care}", "{name} and {last}", "{last}, {name}", "{name} can't come", "{name}?"),
    *("{name} is coming. She is {care}", "I think {name} would like that", "{name} + brother"),
    *("Not coming: {name}", "{name}: {care}", "Sorry, {name} has a match", "and she is {care}"),
    *("Coming:", "Class 3B", "Thanks!", "Total: 4", "See you there", "---", "Page 1 of 2"),
    *("{name} (from school)", "{name} Year 3", "{name} - phone: 555", "{name} (Mum: {last})"),
    *("{name} from class 2", "{name} {last} ______", "the {last} twins", "{name}'s party friend"),
]
ROWS = [
    *("{name};7;;", "{name} {last};;{care};yes", "{name};8;;no", "{name};;;perhaps not", "{name}"),
    *(";;{care};", ";9;{care};yes", "{name} ({care});7;;", "{name} & {last};7;;", "# {care}"),
    *("Class 3B;;;", "Total;15;;", "Name;Age;Notes;RSVP", "{name} (from school)", "Sum {name};7;;"),
]


def made_up(dice):
    """A list, and the words that it has on kids and their care."""
    words = iter(
        dice.sample([a + b + c for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES], 60)
    )
    shape = dice.choice(["list", "chat", "table"])
    lines, planted = [], []
    for pattern in dice.choices(ROWS if shape == "table" else LINES, k=dice.randint(1, 12)):
        name, last, word = (next(words).capitalize() for _ in range(3))
        care = dice.choice(AILMENTS).format(word=word.lower())
        lines.append(pattern.format(name=name, last=last, care=care))
        planted += [each for each in (name, last, word.lower()) if each in lines[-1]]
    if shape == "table":
        return "\n".join(["Name;Age;Notes;RSVP", "Ada;7;;", *lines]), planted
    return (chat("Ada", *lines) if shape == "chat" else "\n".join(["Ada", *lines])), planted


@pytest.mark.parametrize("seed", range(4))
def test_every_line_is_a_kid_or_no_kid_or_a_question_and_no_name_or_ailment_is_lost(seed):
    dice = random.Random(seed)
    for _ in range(100):
        text, planted = made_up(dice)
        guests = read(text)
        of_kids = {place.row for kid in guests.listed for place in kid.places}
        asked = {
            label: row.text
            for each in guests.questions.values()
            for label, row in each.rows.items()
        }
        labels = {str(at) for at in range(1, text.count("\n") + 2)}
        assert of_kids | asked.keys() | guests.no_kid == labels, text
        kept = [
            f"{kid.whole_name} {kid.details} {[r for r in kid.remarks if not needs_care(r)]}"
            for kid in guests.listed
        ]
        seen = " ".join([*kept, *asked.values()])
        assert [word for word in planted if word not in seen] == [], text
