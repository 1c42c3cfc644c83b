from tests.rig.moments import family_link
from tests.rig.reading import reads, refusal, words_in


def test_every_page_of_a_table_names_its_area_and_its_team(laptop, api):
    party = api.party(12)
    party.start(game="mana", kids=party.ids(6), area_name="Gym")
    factions = {"hearts": party.ids(6, 9), "spades": party.ids(9, 12)}
    game = party.start(game="mana", factions=factions, area_name="Barn", teams={"hearts": "<Ants>"})
    kid = party.kids[6]

    for key in (kid["key"], family_link(party, kid)):
        assert "Barn, Hearts table (<Ants>)" in reads(laptop, key)
    assert "Barn, Spades table" in reads(laptop, party.kids[9]["key"])
    table = words_in(laptop.page(game.keys["tables"]["hearts"]))
    assert "Barn, Hearts table <Ants>" in table
    assert "Fire mage Barn" in reads(laptop, game.keys["mages"]["fire"])


def test_a_team_needs_a_faction_of_the_game_and_a_name(api):
    party = api.party(4)

    def start(**teams):
        return refusal(api.call("POST", f"{party.path}/games", {"game": "mana", "teams": teams}))

    assert start(clubs="Otters") == (400, "bad_teams")
    assert start(hearts=" ") == (400, "bad_name")
