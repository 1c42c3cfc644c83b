"""The show's words, for the board, the tables, the host's page and the certificates."""

from collections.abc import Mapping, Sequence

from babel.lists import format_list

from kiosk.games.mana.story.awards import Award, Feat
from kiosk.games.mana.story.ending import Ending
from kiosk.games.mana.story.good_news import GoodNews
from kiosk.games.mana.story.titles import Title
from kiosk.games.mana.views.pieces import ManaView
from kiosk.games.mana.views.race import Race
from kiosk.games.people import Face
from kiosk.web.render import words
from kiosk.web.render.language import N_, gettext, language, ngettext
from kiosk.web.render.table_names import TableNames

_WINS = {
    "hearts": N_("Hearts win!"),
    "diamonds": N_("Diamonds win!"),
    "spades": N_("Spades win!"),
    "clubs": N_("Clubs win!"),
}
_FULL = N_("Five cones on every hand!")
_DRAGON = {"stepped": N_("The dragon flies a step!"), "waiting": N_("One more chance!")}
_TITLES: Mapping[Title, str] = {
    "finished": N_("Finished too!"),
    "most_stars": N_("Most stars"),
    "most_gifts": N_("Most gifts"),
    "comeback": N_("Great comeback"),
    "first_to_five": N_("First to five"),
    "tallest_pile": N_("Tallest pile"),
    "flying_start": N_("Flying start"),
    "gifts": N_("Gift givers"),
    "stars": N_("Star catchers"),
    "piles": N_("Pile builders"),
    "cones": N_("Cone collectors"),
    "sports": N_("Good sports"),
}
_AWARDS: Mapping[Feat, str] = {
    "gifts": N_("Gift giver"),
    "snug": N_("Snug expert"),
    "first_to_five": N_("First to five"),
    "streak": N_("On a roll"),
    "starts": N_("Trailblazer"),
    "five": N_("High five"),
    "builds": N_("Pile builder"),
    "cones": N_("Cone collector"),
    "rounds": N_("Team player"),
}


def after_round(race: Race, names: TableNames) -> str:
    """The headline of a reveal."""
    if race.dragon:
        return gettext(_DRAGON.get(race.dragon.mood, N_("The dragon stays put!")))
    leaders = _teams(race.leaders, names)
    if len(leaders) != 1:
        return gettext("Neck and neck!")
    team = names.faction(race.leaders[0])
    if leaders != _teams(race.led, names):
        return gettext("%(team)s take the lead!", team=team)
    return gettext("%(team)s stay in front!", team=team)


def _teams(factions: Sequence[str], names: TableNames) -> set[str]:
    """A team at two tables is one."""
    return {names.team(faction) or faction for faction in factions}


def has_new_leader(race: Race) -> bool:
    return len(race.leaders) == 1 and race.leaders != race.led


def good_news(news: GoodNews, faces: Sequence[Face]) -> str:
    names = [words.name(face.name) for face in faces]
    match news.kind:
        case "gift":
            return gettext("%(giver)s’s gift saved %(name)s!", giver=names[0], name=names[1])
        case "five":
            return gettext("%(name)s has all five cones!", name=names[0])
        case "snug":
            return gettext("%(name)s found a snug place!", name=names[0])
        case "everyone":
            return gettext("A new cone for every kid!")
        case "pile":
            return ngettext("%(num)s card on one pile!", "%(num)s cards on one pile!", news.count)
        case "cones":
            return ngettext("%(num)s new cone!", "%(num)s new cones!", news.count)
        case "team":
            return gettext("What a team!")


def verdict(view: ManaView, names: TableNames, factions: int) -> str:
    """The headline of an ending."""
    if view.practice:
        return gettext("Good practice!")
    if view.way == "dragon":
        return cake(bool(view.winners))
    if not view.winners:
        return gettext("Well played, everyone!")
    if len(_teams(view.winners, names)) > 1:
        is_all = len(view.winners) == factions
        return gettext("Everybody wins!") if is_all else gettext("A shared win!")
    team = names.team(view.winners[0])
    return gettext("%(team)s win!", team=team) if team else gettext(_WINS[view.winners[0]])


def wish(faces: Sequence[Face]) -> str:
    names = format_list([words.name(face.name) for face in faces], locale=language())
    return gettext("Happy birthday, %(name)s!", name=names)


def cake(is_saved: bool) -> str:
    return gettext("You saved the cake!") if is_saved else gettext("Cake for everyone!")


def why(view: ManaView, names: TableNames) -> str:
    """Empty where there is nothing to explain."""
    return reason(view.ending, names) if view.ending and not view.practice else ""


def reason(ending: Ending, names: TableNames) -> str:
    said = _cause(ending, names)
    if ending.dropped_round and ending.winners:
        dropped = gettext("Round %(n)s was cut short, and does not count.", n=ending.dropped_round)
        return f"{said} {dropped}"
    return said


def _cause(ending: Ending, names: TableNames) -> str:
    # A kid who came back after the check may have fewer.
    is_full = all(ending.scores[faction].is_full for faction in ending.winners)
    rivals = list(dict.fromkeys(map(names.faction, ending.rivals)))
    match ending.why:
        case "stopped":
            return ""
        case "dragon":
            return gettext("The dragon got there first, and loves to share.")
        case "room" if is_full:
            return gettext("Five cones on every hand, and the dragon is fast asleep.")
        case "first" if len(rivals) > 1:
            return gettext("The first to pass the finger check!")
        case "stars" | "cones_and_stars" if len(rivals) > 1:
            return _by_stars(ending, format_list(rivals, locale=language()))
    if ending.finishers:
        return gettext(_FULL if is_full else N_("The finger check is passed!"))
    if len(ending.winners) == sum(score.kids > 0 for score in ending.scores.values()) > 1:
        return gettext("Level on cones per kid!")
    return gettext("The most cones per kid!")


def _by_stars(ending: Ending, teams: str) -> str:
    most, next_most, *_ = sorted({ending.scores[f].stars for f in ending.rivals}, reverse=True)
    if ending.finishers:
        tie = gettext("%(teams)s finished!", teams=teams)
    else:
        tie = gettext("%(teams)s are level on cones per kid.", teams=teams)
    stars = gettext("The stars decide, %(most)s to %(fewer)s.", most=most, fewer=next_most)
    return f"{tie} {stars}"


def title(of_faction: Title) -> str:
    return gettext(_TITLES[of_faction])


def award_title(award: Award) -> str:
    return gettext(_AWARDS[award.feat])


def award_proof(award: Award) -> str:
    """What the kid did for it."""
    count = award.count
    match award.feat:
        case "gifts":
            return ngettext("Gave a teammate %(num)s cone.", "Gave teammates %(num)s cones.", count)
        case "snug":
            return ngettext("Played %(num)s snug card.", "Played %(num)s snug cards.", count)
        case "first_to_five":
            return gettext("Nobody in the team had five cones sooner.")
        case "streak":
            return gettext("Won a cone in %(rounds)s rounds in a row.", rounds=count)
        case "starts":
            return ngettext("Started %(num)s pile.", "Started %(num)s piles.", count)
        case "five":
            return gettext("Filled all five fingers with cones.")
        case "builds":
            return ngettext("Added %(num)s card to a pile.", "Added %(num)s cards to piles.", count)
        case "cones":
            return ngettext("Won %(num)s cone.", "Won %(num)s cones.", count)
        case "rounds":
            return ngettext("Joined in for %(num)s round.", "Joined in for %(num)s rounds.", count)
