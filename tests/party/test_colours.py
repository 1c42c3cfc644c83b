import re
from itertools import combinations

import pytest
from coloraide import Color
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kiosk.party.colours import INK, PRESETS, distance, look_alikes, read_colours, stylesheet
from kiosk.refusals import Malformed

CLASSIC = PRESETS["classic"]


def variables(colours):
    return dict(re.findall(r"--([a-z-]+):(#[0-9A-F]{6})", stylesheet(colours)))


def test_a_preset_is_chosen_by_its_name():
    assert read_colours("safe")["moon"] == "#1A1A1A"


def test_five_colours_are_put_in_the_manas_order_and_in_capitals():
    sent = {mana: colour.lower() for mana, colour in reversed(list(CLASSIC.items()))}
    assert list(read_colours(sent).items()) == list(CLASSIC.items())


def test_a_list_of_five_runs_from_fire_to_moon():
    assert read_colours(list(CLASSIC.values())) == CLASSIC


@pytest.mark.parametrize(
    "sent", ["neon", "#1234", None, 5, ["#000000"] * 4, {}, {**CLASSIC, "mud": "#000000"}]
)
def test_anything_else_is_refused_with_the_choices(sent):
    with pytest.raises(Malformed, match="classic, safe, safe-white"):
        read_colours(sent)


@pytest.mark.parametrize("colour", ["red", "#F00", "#FF0000\n", "#000000;}a{b:c", "100%", 7, None])
def test_a_bad_colour_is_named_and_never_reaches_a_stylesheet(colour):
    with pytest.raises(Malformed, match=re.escape(f"“{colour}” is not a colour")):
        read_colours({**CLASSIC, "leaf": colour})


@pytest.mark.parametrize(
    ("preset", "closest"), [("classic", 5.5), ("safe", 21.8), ("safe-white", 15.9)]
)
def test_each_preset_keeps_its_distance_under_colour_blindness(preset, closest):
    distances = [
        distance(one, other, sight)
        for one, other in combinations(PRESETS[preset].values(), 2)
        for sight in ("protan", "deutan", "tritan")
    ]
    assert min(distances) == pytest.approx(closest, abs=0.1)


@pytest.mark.parametrize("preset", ["safe", "safe-white"])
def test_a_safe_set_has_no_look_alikes(preset):
    assert look_alikes(PRESETS[preset]) == []


def test_craft_paper_has_look_alikes_for_each_colour_blindness_closest_first():
    assert [pair[:3] for pair in look_alikes(CLASSIC)] == [
        ("leaf", "water", "tritan"),
        ("fire", "leaf", "deutan"),
        ("sun", "leaf", "protan"),
    ]


def test_two_reds_look_alike_to_everyone():
    two_reds = {**PRESETS["safe"], "moon": "#E23B2A"}
    assert [pair[:3] for pair in look_alikes(two_reds)] == [("fire", "moon", "typical")]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.binary(min_size=3, max_size=3).map(lambda rgb: "#" + rgb.hex().upper()))
@example("#000000")
@example("#FFFFFF")
@example("#777777")
@example("#E23B2A")
def test_words_and_symbols_can_be_read_on_any_paper(colour):
    shown = variables({**CLASSIC, "fire": colour})
    assert shown["fire"] == colour
    assert Color(shown["on-fire"]).contrast(colour) >= 4.5
    assert Color(shown["mark-fire"]).contrast(colour) >= 3
    assert Color(INK).contrast(shown["pale-fire"]) >= 4.5


def test_a_symbol_is_ink_or_white_whichever_contrasts_more():
    shown = variables(CLASSIC)
    assert [shown[f"mark-{mana}"] for mana in CLASSIC] == ["#FFFFFF", INK, INK, INK, "#FFFFFF"]
