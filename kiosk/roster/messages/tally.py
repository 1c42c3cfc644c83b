"""Adds up what a message says of each kid, sentence by sentence, and asks where it is not sure."""

from collections import defaultdict
from dataclasses import dataclass

from kiosk.names import fold
from kiosk.roster.details import keep, keep_beside_a_name, needs_care
from kiosk.roster.guest_list import Entry, GuestList, Place, Reply
from kiosk.roster.items import undecorated
from kiosk.roster.messages.mentions import Mention
from kiosk.roster.messages.posts import Line
from kiosk.roster.questions import MOST_OFFERED, NOBODY, is_coming, still_comes, unnamed_kid, whose
from kiosk.roster.vocabulary import Words, is_first_name


@dataclass
class Said:
    """One sentence. In a record, "Name: Ada" is followed by lines that each give a `detail`."""

    line: Line
    text: str
    mentions: list[Mention]
    group: str = ""
    detail: str = ""
    is_record: bool = False


class Tally:
    def __init__(self, guests: GuestList, said: list[Said]) -> None:
        self._guests, self._said = guests, said
        self._by_name: dict[str, list[Entry]] = defaultdict(list)  # by whole name and first name
        self._by_sender: dict[str, dict[Entry, None]] = defaultdict(dict)
        self._early: set[Entry] = set()  # spoken of before the line that lists them
        self._latest: tuple[Line | None, list[Entry]] = None, []  # the last kids that were named
        sure = [_key(mention) for each in said for mention in each.mentions if mention.is_sure]
        self._sure = {*sure, *(name.partition(" ")[0] for name in sure)}
        self._naming_senders = {each.line.sender for each in said if each.mentions}

    def count(self) -> None:
        lists: dict[str, list[Entry]] = {}  # by its first name, which a list keeps when reposted
        for run in _runs(self._said):
            items = [mention for said in run for mention in said.mentions if mention.is_item]
            earlier: dict[str, list[Entry]] = defaultdict(list)
            for kid in lists.get(_key(items[0]), []) if items[1:] else ():
                earlier[fold(kid.whole_name)].append(kid)
            kids = [kid for said in run for kid in self._count(said, earlier)]
            if items:
                lists[_key(items[0])] = kids
            for dropped in (kid for left in earlier.values() for kid in left if not kid.declined):
                still_comes(self._guests, dropped, run[0].line.row, "no")

    def _count(self, said: Said, earlier: dict[str, list[Entry]]) -> list[Entry]:
        kids = []
        for mention in said.mentions:
            reposted = earlier.get(_key(mention)) if mention.is_item else None
            if reposted:
                kid: Entry | None = reposted.pop(0)
            elif mention.is_item and _key(mention) in earlier:
                kid = self._new_kid(said, mention)
            else:
                kid = self._kid(said, mention)
            if kid:
                self._hear(kid, said, mention)
                kids.append(kid)
        if not kids:
            self._count_nameless(said)
            return []
        remarks = [remark for mention in said.mentions for remark in mention.remarks]
        is_unkept = needs_care(said.text) and not any(map(needs_care, remarks))
        if is_unkept or not all(mention.is_item for mention in said.mentions):
            self._keep_sentence(said, kids)
        self._latest = said.line, kids
        return kids

    def _kid(self, said: Said, mention: Mention) -> Entry | None:
        """A sentence or a no speaks of a kid who is listed, but one more item may be a namesake."""
        known = self._by_name.get(_key(mention), [])[-MOST_OFFERED:]
        own = [kid for kid in known if kid in self._by_sender.get(said.line.sender, ())]
        is_again = not mention.is_item or mention.reply == "no" or mention.struck
        if not known or not (is_again or own or known[-1] in self._early):
            return self._new_kid(said, mention)
        kids = own or known
        kids = whose(self._guests, said.line.row, said.text, kids, kids[-1:]) if kids[1:] else kids
        return kids[0] if kids else None

    def _new_kid(self, said: Said, mention: Mention) -> Entry | None:
        name, row = _key(mention), said.line.row
        kid = Entry(row.label, mention.name, mention.last)
        if not mention.is_sure and name in self._sure and name not in self._by_name:
            self._early.add(kid)
        elif not mention.is_sure:
            # One who has named their kid goes on about that kid: "Forgot to say he has asthma".
            is_another = is_first_name(name) or Words.of(said.text).have("sibling", "enlists")
            goes_on = said.line.sender in self._by_sender and not (mention.is_item or is_another)
            likely = "" if goes_on else mention.reply.replace("maybe", "yes")
            verdict = is_coming(self._guests, mention.name, row, likely or NOBODY)
            if verdict == NOBODY:
                return None
            mention.reply, mention.is_sure = "no" if verdict == "no" else "yes", True
        if said.group:
            kid.keep("group", said.group)
        if said.line.sender:
            kid.clues["adult"] = row.label if mention.is_item else fold(said.line.sender)
        for key in {name, name.partition(" ")[0]}:
            self._by_name[key].append(kid)
        return self._guests.add(kid)

    def _hear(self, kid: Entry, said: Said, mention: Mention) -> None:
        kid.places.append(Place(said.line.row.label, mention.name))
        kid.struck |= mention.struck
        if said.line.sender:
            self._by_sender[said.line.sender][kid] = None
        for remark in mention.remarks:
            keep_beside_a_name(self._guests, kid, remark)
        if mention.is_sure:
            kid.reply = mention.reply or kid.reply
            self._early.discard(kid)
            return
        is_negative = Words.of(said.text).have("negation") and not needs_care(said.text)
        if (mention.reply == "no" or is_negative) != kid.declined:
            likely = mention.reply or kid.reply
            still_comes(self._guests, kid, said.line.row, "no" if likely == "no" else "yes")

    def _keep_sentence(self, said: Said, kids: list[Entry]) -> None:
        """A sentence stays beside its kid. One on health is the alert of the kid it is about."""
        text, kids = undecorated(said.text), [*dict.fromkeys(kids)]
        if needs_care(text) and kids[1:]:
            kids = whose(self._guests, said.line.row, text, kids, kids)
        for kid in kids:
            keep_beside_a_name(self._guests, kid, text)

    def _count_nameless(self, said: Said) -> None:
        line, text, words = said.line, undecorated(said.text), Words.of(said.text)
        last_line, last_kids = self._latest
        goes_on = last_line is line or (last_line is not None and 0 < line.post == last_line.post)
        own = [*self._by_sender.get(line.sender, ())][-MOST_OFFERED:]
        kids = last_kids if goes_on or said.detail else own
        is_apology = words.have("doubt") and words.have("negation")
        if said.detail and kids:
            kids[0].places.append(Place(line.row.label))
            keep(kids[0], said.detail, text)
        elif needs_care(text):
            self._find_whose(line, text, kids)
        elif own and (is_apology or words.have("stays_away", "cannot")):
            likely: Reply = "no" if words.have("stays_away") else "yes"
            for kid in (kid for kid in own if not kid.declined):
                still_comes(self._guests, kid, line.row, likely)
        elif not kids and self._brings_someone(line, text):
            unnamed_kid(self._guests, line.row)
        elif goes_on and words.without("talk", "common"):
            for kid in kids:
                keep_beside_a_name(self._guests, kid, text)

    def _brings_someone(self, line: Line, text: str) -> bool:
        """True for "The Ott twins", and for "We'll be there" from one who names no kid."""
        words = Words.of(text)
        if words.count(" ") < 4 and words.have("family", "sibling"):
            return True
        is_yes = words.have("comes") and not words.have("negation") and "?" not in text
        return is_yes and line.post > 0 and line.sender not in self._naming_senders

    def _find_whose(self, line: Line, text: str, kids: list[Entry]) -> None:
        """For words on health that name nobody. `kids` are those of the same post or sender."""
        is_question = "?" in text
        if is_question and not (kids and Words.of(text).have("health", "food", "negation")):
            return  # "Any allergies?", "When is pick-up?"
        if kids[1:]:
            kids = whose(self._guests, line.row, text, kids, kids)
        elif is_question or not kids:
            others = kids or self._guests.listed[-MOST_OFFERED:][::-1]
            if not others:
                return
            kids = whose(self._guests, line.row, text, others)
        for kid in kids:
            kid.places.append(Place(line.row.label))
            keep_beside_a_name(self._guests, kid, text)


def _key(mention: Mention) -> str:
    return fold(f"{mention.name} {mention.last}")


def _runs(said: list[Said]) -> list[list[Said]]:
    """A chat's posts, or the parts of a text between which the numbering starts again."""
    runs: list[list[Said]] = []
    for each in said:
        last = runs[-1][-1].line if runs else None
        starts_again = each.line is not last and each.line.text.startswith(("1.", "1)"))
        if not last or last.post != each.line.post or starts_again:
            runs.append([])
        runs[-1].append(each)
    return runs
