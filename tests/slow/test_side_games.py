"""Both side games, from the first tap to the last, on phones and on a passed tablet."""

from playwright.sync_api import expect

from tests.rig.api import HOST_KEY, Game
from tests.rig.browser import PHONE, accessibility_faults, scan, scrolls, settled, tap

TAPS_SOON_AFTER_THE_NEXT_COVER = """document.addEventListener("drawn", () => setTimeout(() => {
  document.querySelector("[data-way-on]").click();
  document.documentElement.dataset.tapped = "";
}, 400), { once: true })"""


def heading(page):
    return page.get_by_role("heading", level=1)


def is_fit_to_play(page):
    return (accessibility_faults(page), scrolls(page)) == ([], "")


def discard(page, move):
    """Chooses the card once the page offers that very move, and taps Discard."""
    moment = move["at"].replace(":", "-")
    page.locator(f"label[for='{move['card']}-{moment}']").click()
    tap(page.locator("[data-move=discard]:visible"))


def nearest_to_the_goal(view):
    """A discard, so that the test never depends on which actions were dealt."""
    offers = [offer for option in view["options"] for offer in option["offers"]]
    discards = [offer for offer in offers if offer["type"] == "discard"]
    return min(discards, key=lambda offer: offer["progress"]["missing"])


def test_guests_gather_by_invite_and_play_hands_up_to_its_end(server, room):
    party = server.api.party(guests_start_games=True)
    ada = room.open(server.page_of(party.kids[0]["key"], "side-games"), PHONE)
    ada.get_by_role("button", name="Hands Up!").click()
    ben = room.open(server.page_of(party.kids[1]["key"], "side-games"), PHONE)
    invite = scan(ada.locator(".qr-code"))
    ben.goto(invite)
    assert accessibility_faults(ben) == []
    ben.get_by_role("button", name="Ben That is me").click()
    expect(ben.get_by_text("will start the game")).to_be_visible()
    settled(ben)
    ada.get_by_text("Ways to play").click()
    ada.get_by_label("The author’s game").check()
    assert accessibility_faults(ada) == []
    ada.get_by_role("button", name="Deal the cards").click()

    expect(heading(ada)).to_have_text("Your turn!")
    expect(heading(ben)).to_have_text("Ada’s turn")
    ben.goto(invite)
    expect(heading(ben)).to_have_text("Ada’s turn")
    game = Game(server.api, {"id": ada.url.partition("game=")[2], "area": None, "keys": {}})
    players = {
        kid["id"]: (kid["key"], page) for kid, page in zip(party.kids, (ada, ben), strict=False)
    }
    settled(ben)
    ben.locator(".hu-card").first.click()
    expect(ben.locator("#toast")).to_have_text("It is not your turn yet.")
    ada.locator("label.hu-card").first.click()
    assert is_fit_to_play(ada)

    while (table := game.view())["status"] != "over":
        key, page = players[table["turn"]]
        offer = nearest_to_the_goal(game.view(key))
        if offer["progress"]["met"] or table["turn_number"] <= 2:
            settled(page)
            discard(page, offer["move"])
        else:
            game.send(offer["move"], key)

    winner = players[table["winners"][0]][1]
    expect(heading(winner)).to_have_text("You win!")
    expect(winner.locator(".hu-pairs > li .hands-up-card")).to_have_count(6)
    assert is_fit_to_play(winner)
    ben.goto(server.page_of(party.kids[1]["key"]))  # his own link, which names no game
    settled(ben)
    ada.get_by_role("button", name="Play again").click()
    expect(ada.get_by_text("does not have this game open")).to_be_visible()
    assert is_fit_to_play(ada)
    expect(ben.get_by_role("link", name="To the new game")).to_be_visible()
    expect(ben.locator(".hu-win")).to_be_visible()
    ben.get_by_role("link", name="To the new game").click()
    expect(heading(ben)).to_have_text("Your turn!")
    expect(ada.locator(".side-absence")).to_have_count(0)

    settled(ben)
    party.game().do("deal")
    expect(ben.locator(".side")).to_have_count(0)
    expect(ben).to_have_title("Ben · Mana-a-Mana")


def test_two_phones_play_mandala_to_its_score_sheet(server, room):
    party = server.api.party()
    game = party.start(game="mandala", players=party.ids(2))
    keys = {kid["id"]: kid["key"] for kid in party.kids[:2]}
    phones = {kid: room.open(server.page_of(key), PHONE) for kid, key in keys.items()}
    ada, ben = phones.values()

    ada.locator("label.md-held").first.click()
    assert is_fit_to_play(ada)
    tap(ada.locator("[data-move=build]:visible").first)
    expect(ben.get_by_role("status").first).to_contain_text("on a mountain")
    hand = game.view(party.kids[1]["key"])["hand"]
    most = max(hand, key=hand.count)
    ben.locator(f"label.md-held-{most}").click()
    if hand.count(most) > 1:
        ben.locator("[data-step=more]:visible").click()
    tap(ben.locator("[data-move=discard]:visible"))
    assert game.view()["discards"] == [most] * min(hand.count(most), 2)
    expect(ada.locator("input:checked")).to_have_count(0)

    while (table := game.view())["status"] != "over":
        view = game.view(keys[table["turn"]])
        if view["picks"] and could_be_the_last(view):
            page, move = phones[table["turn"]], view["picks"][0]["move"]
            tap(page.locator(f"[data-move=pick][data-command*='{move['at']}']").first)
        else:
            assert game.send(hasty_move(view), keys[table["turn"]]).ok

    for page in phones.values():
        totals = page.locator(".md-sheet tfoot td")
        expect(totals).to_have_text([str(table["scores"][kid]) for kid in keys])
    assert is_fit_to_play(ada)


def could_be_the_last(view):
    ends = view["last_destruction"] or len(view["rivers"][view["me"]]) == 5
    return ends and len(view["picks"]) == 1


def hasty_move(view):
    """Fills the mandalas as fast as it can, and runs the deck down when it cannot."""

    def haste(move):
        adds_a_colour = (
            "mandala" in move and move["colour"] in view["layouts"][move["mandala"]]["missing"]
        )
        return adds_a_colour, move["type"] == "discard", move.get("count", 1)

    return max(view["moves"], key=haste)


def test_the_host_starts_a_game_in_two_taps_and_the_laptop_is_passed_round(server, room):
    party = server.api.party()
    host = room.open(server.page_of(HOST_KEY, f"side-games?party={party.id}"))
    host.get_by_role("link", name="Mandala Build").click()
    host.get_by_role("button", name="Ada").click()
    code = scan(host.locator(f"[data-player='{party.ids()[0]}'] .qr-code"))
    assert code.startswith(server.page_of(party.kids[0]["key"]) + "?game=")
    expect(host.locator(".sides-codes")).to_contain_text("Beep")
    assert accessibility_faults(host) == []
    host.once("dialog", lambda question: question.accept())
    host.get_by_role("button", name="Call it off").click()
    expect(host.locator(".sides-codes")).to_have_count(0)

    host.get_by_role("link", name="Hands Up! One hand").click()
    host.get_by_role("link", name="More players").click()
    host.get_by_label("Ben").check()
    host.get_by_label("Grown-up 1").fill("Oma")
    assert accessibility_faults(host) == []
    host.get_by_role("button", name="Deal the cards").click()
    host.get_by_role("button", name="Pass one tablet").click()
    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Play on this laptop").click()
    tablet = opened.value
    for name in ("Ben", "Oma"):
        expect(heading(tablet)).to_have_text(f"Pass to {name}")
        expect(tablet.locator(".hands-up-card")).to_have_count(0)
        tablet.get_by_role("link", name="Show my cards").click()
        expect(heading(tablet)).to_have_text(f"{name}’s turn")
        settled(tablet)
        # A card's radio button has the focus first, and its tray comes next.
        tablet.get_by_role("radio").first.focus()
        for key in ("Space", "Tab", "Enter"):
            tablet.keyboard.press(key)
        expect(heading(tablet)).not_to_have_text(f"{name}’s turn")
        settled(tablet)


def test_neither_a_second_tap_nor_back_shows_a_secret_on_the_passed_tablet(server, room):
    party = server.api.party(2)
    (ada, ben), peeks = party.kids, []
    while not peeks:
        game = party.start(game="hands-up", players=party.ids(), settings={"win": "start"})
        peeks = [card["id"] for card in game.view(ada["key"])["hand"] if card["action"] == "peek"]
    tablet = room.open(server.page_of(server.api.ok("POST", f"{game.path}/tablet")["key"]))
    history = tablet.evaluate("history.length")
    tablet.get_by_role("link", name="Show my cards").click()
    expect(heading(tablet)).to_have_text("Ada’s turn")
    settled(tablet)
    game.do("play", ada["key"], card=peeks[0])
    game.do("peek", ada["key"], player=ben["id"])
    expect(heading(tablet)).to_have_text("The secret goal of Ben")
    assert "spell" not in tablet.url
    tablet.get_by_role("link", name="Pass to Ben").click()
    expect(heading(tablet)).to_have_text("Pass to Ben")
    assert tablet.evaluate("history.length") == history
    settled(tablet)

    expect(tablet.locator("html[data-passed]")).to_have_count(1)
    tablet.evaluate(TAPS_SOON_AFTER_THE_NEXT_COVER)
    game.do("discard", ben["key"], card=game.view(ben["key"])["hand"][0]["id"])
    expect(tablet.locator("html[data-tapped][data-passed]")).to_have_count(1)
    assert heading(tablet).inner_text() == "Pass to Ada"
