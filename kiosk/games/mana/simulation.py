"""Whole games between bots, through the same decisions and effects as a party's."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from kiosk.games.mana import commands
from kiosk.games.mana.bots import BOTS, Bot, Options
from kiosk.games.mana.cards import FACTIONS, MANAS, Faction
from kiosk.games.mana.decisions import decide
from kiosk.games.mana.effects import apply, open_game
from kiosk.games.mana.moves import table_moves
from kiosk.games.mana.order import faction_count, set_up
from kiosk.games.mana.state import ManaState
from kiosk.games.people import Candidate
from kiosk.games.rules import Trial
from kiosk.refusals import Malformed

USUAL_KIDS = 26
MOST_GAMES = 1_000_000


def simulate(trial: Trial) -> dict[str, object]:
    if not 1 <= trial.games <= MOST_GAMES:
        raise Malformed("bad_trial", "Simulate from 1 to %(most)s games.", most=MOST_GAMES)
    kids = USUAL_KIDS if trial.kids is None else trial.kids
    factions = faction_count(kids, trial.factions)
    order = {"settings": dict(trial.settings), "factions": factions}
    candidates = {str(kid): Candidate(str(kid), character=str(kid)) for kid in range(kids)}
    rng = Random(trial.seed)
    bots = dict.fromkeys(FACTIONS[factions], BOTS[trial.bots or "plain"])
    rounds = Counter[int]()
    ties = wins = taps = 0
    for _ in range(trial.games):
        game, its_taps = play_out(open_game(set_up("trial", order, candidates, rng)), bots, rng)
        rounds[game.round] += 1
        ties += len(game.winners) > 1 and not game.settings.dragon
        wins += bool(game.winners)
        taps += its_taps
    figures: dict[str, object] = {
        "games": trial.games,
        "kids": kids,
        "factions": factions,
        "mean_rounds": sum(rounds.elements()) / trial.games,
        "tie_rate": ties / trial.games,
        "fewest_rounds": min(rounds),
        "most_rounds": max(rounds),
        "mean_taps": taps / trial.games,
    }
    if game.settings.dragon:
        figures["win_rate"] = wins / trial.games
    return figures


def play_out(game: ManaState, bots: Mapping[Faction, Bot], rng: Random) -> tuple[ManaState, int]:
    """The game once it is over, and how many taps it took."""
    taps = 0
    while not game.is_over:
        game = apply(game, decide(game, commands.Deal(), rng))
        taps += 1
        for faction in rng.sample(list(game.tables), len(game.tables)):
            game, its_taps = play_table(game, faction, bots[faction], rng)
            taps += its_taps
    return game, taps


def play_table(game: ManaState, faction: Faction, bot: Bot, rng: Random) -> tuple[ManaState, int]:
    """The game once that table has finished its round, and how many taps it took."""
    taps = 0
    while moves := table_moves(table := game.tables[faction]):
        kid = table.play.called_kid
        snug = [(mana, end) for mana in MANAS for end in table.snug_ends(mana)]
        move = bot(Options(moves, table.play.cones_of(kid) if kid else (), snug), rng)
        game = apply(game, decide(game, move, rng))
        taps += 1
    return game, taps
