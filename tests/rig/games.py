"""Games that go a certain way."""


def lose_a_round(game):
    """Deals, and discards every card, so that the dragon flies a step."""
    view = game.do("deal")
    while view["status"] == "playing" and not any(m["type"] == "deal" for m in view["moves"]):
        view = game.do(
            **next(m for m in view["moves"] if m["type"] in ("call", "discard", "close_round"))
        )
    return view
