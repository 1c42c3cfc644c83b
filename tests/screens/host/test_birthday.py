import re

import pytest

from kiosk.games.mana.fair_steps import FAIR_STEPS
from scripts.dragon_steps import fair_steps
from tests.rig.api import HOST_KEY
from tests.rig.host import Host, factions_of
from tests.rig.reading import refusal, words_in


@pytest.fixture
def host(laptop):
    return Host(laptop)


def answers(host, **sent):
    response = host.asks("PATCH", "birthday", **sent)
    assert response.ok, response.text


def plays(host, label="Play!"):
    response = host.presses("birthday", label)
    assert response.ok, response.text
    return host.games()[-1].view()


def rules(view):
    settings = view["settings"]
    return view["way"], settings["dragon"], settings["starting_cones"], settings["mages"]


def test_with_no_answer_twelve_kids_are_dealt_a_whole_game_against_a_dragon_of_six_steps(host):
    host.api.party(12)
    assert "How old are the kids?" in host.reads("")
    view = plays(host)
    assert (view["round"], len(view["kids"]), rules(view)) == (1, 12, ("dragon", 6, 0, False))
    assert refusal(host.asks("POST", "birthday/play")) == (409, "has_begun")


@pytest.mark.parametrize(
    ("kids", "sent", "follows"),
    [
        (12, {"ages": 4}, ("dragon", 4, 2, False)),
        (12, {"ages": 9}, ("race", 0, 0, False)),
        (12, {"grown_ups": 6}, ("dragon", 6, 0, True)),
        (26, {}, ("dragon", 5, 3, False)),
    ],
)
def test_the_way_to_win_the_length_and_the_mages_follow_from_the_answers(host, kids, sent, follows):
    host.api.party(kids)
    answers(host, **sent)
    assert rules(plays(host)) == follows


def test_a_programs_game_keeps_its_defaults_at_a_birthday(host):
    party = host.api.party(12)
    answers(host, ages=4)
    assert rules(party.game().view()) == ("author", 0, 0, True)


def test_the_guest_list_and_the_partys_name_propose_the_age_and_the_guest_of_honour(host):
    party = host.api.party(5, name="Ben’s 10th birthday")
    party.change(party.kids[0]["id"], details={"age": 10})
    assert plays(host)["way"] == "race"
    assert [kid.name for kid in host.party.kids if kid.honoured] == ["Ben"]
    answers(host, honoured=[])
    answers(host, theme="sea")
    assert not any(kid.honoured for kid in host.party.kids)


def test_play_keeps_the_factions_and_rules_that_the_host_has_changed(host):
    host.api.party(12)
    host.presses("birthday", "Factions & rules")
    drawn = factions_of(host.draws())
    host.asks("PATCH", "lineup", settings={"kid_cards": "real"})
    answers(host, grown_ups=6)
    view = plays(host)
    assert (rules(view), view["settings"]["kid_cards"]) == (("dragon", 6, 0, True), "real")
    assert factions_of(host.games()[-1]) == drawn


def test_both_pages_give_one_grown_up_the_same_length(host):
    host.api.party(12)
    answers(host)
    [length] = re.findall(r"About \d+ minutes", host.reads("birthday"))
    host.draws()
    assert f"{length} The whole game" in host.reads("game")


def test_play_checks_in_a_list_that_was_kept_for_the_day_and_tablets_wait_for_their_deal(host):
    party = host.api.party([])
    for name in ("Ada", "Ben", "Chloé"):
        party.add(name, "expected")
    assert "A game needs at least 4 kids." in host.reads("birthday")
    party.add("Dario", "expected")
    assert len(plays(host, "Play! Everyone is here")["kids"]) == 4
    host.games()[-1].do("end_game")
    answers(host, grown_ups=2)
    assert plays(host, "Use tablets")["round"] == 0


def test_with_safe_pick_up_play_takes_no_kid_into_care(host):
    party = host.api.party([], safe_pick_up=True)
    for name in ("Ada", "Ben", "Chloé", "Dario"):
        party.add(name, "expected")
    assert "4 kids are not checked in" in host.reads("birthday")
    assert refusal(host.asks("POST", "birthday/play")) == (409, "too_few_kids")
    assert {kid.presence for kid in host.party.kids} == {"expected"}


def test_a_camp_or_a_fair_goes_to_its_factions_instead(host):
    host.api.party(30)
    assert "Whose birthday is it?" in host.reads("")
    host.api.party(36)
    assert "Draw the factions" in host.reads("")
    party = host.api.party(12)
    party.change(party.kids[0]["id"], details={"group": "Cabin 1"})
    assert "Draw the factions" in host.reads("")


def test_a_birthdays_kit_is_a_few_pages_and_has_hats_only_for_mages(host):
    def kit():
        return host.laptop.page(HOST_KEY, "paper/kit")

    party = host.api.party(12)
    assert kit().count('class="paper-page ') == 5
    assert not re.search("hat|tablet|poker|router", words_in(kit()).lower().replace("that", ""))
    assert "record-codes" not in kit()
    answers(host, grown_ups=6)
    assert kit().count('class="paper-page ') == 11
    party.change(party.kids[0]["id"], details={"alert": "Peanuts"})
    assert "Peanuts" in kit()


def test_the_dragons_table_is_what_its_script_makes():
    row = FAIR_STEPS["ascending", 2, 0]
    assert (row[12 - 4], row[26 - 4]) == ("6", "8")
    assert fair_steps(12, 2, "ascending", 0, runs=60) == 6
