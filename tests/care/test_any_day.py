"""Whatever the day brings, a pass collects only its family, and the register misses nothing."""

from collections import Counter
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from kiosk.party.guests import passes

IN_CARE = ("here", "break")
KIDS = st.integers(0, 4)
PRESENCES = st.sampled_from(["here", "break", "gone", "expected"])


class Day(RuleBasedStateMachine):
    """The model is each kid's family, and for each code the kids whom it was given for."""

    def __init__(self, laptop, seen):
        super().__init__()
        self.laptop, self.seen = laptop, seen
        self.party = laptop.api.party(5, safe_pick_up=True)
        self.ids = self.party.ids()
        self.family = {kid: {kid} for kid in self.ids}
        self.codes, self.entries, self.numbers = {}, {}, count()
        self.in_care = set()
        for kid in range(5):
            self.give_pass(kid)

    @property
    def stored(self):
        return self.laptop.venue.party(self.party.id)

    def asks(self, what, method, path, body=None):
        answer = self.party.api.call(method, f"{self.party.path}/{path}", body)
        assert answer.status_code < 300 or answer.status_code == 409, answer.text
        self.seen[what, answer.ok] += 1
        return answer

    def void(self, family):
        self.codes = {code: set() if kids & family else kids for code, kids in self.codes.items()}

    @rule(kid=KIDS)
    def give_pass(self, kid):
        code = self.asks("pass", "POST", f"kids/{self.ids[kid]}/pass", {}).json()["code"]
        self.codes.setdefault(code, self.family[self.ids[kid]])

    @rule(kid=KIDS)
    def replace_pass(self, kid):
        self.asks("replace", "DELETE", f"kids/{self.ids[kid]}/pass")
        self.void(self.family[self.ids[kid]])

    @rule(kid=KIDS, others=st.lists(KIDS, max_size=2))
    def tie_or_split(self, kid, others):
        kid, others = self.ids[kid], {self.ids[other] for other in others if other != kid}
        old = self.family[kid]
        is_split = len(old) > 1 and not old & others
        self.asks("split" if is_split else "tie", "PATCH", f"kids/{kid}", {"siblings": [*others]})
        if is_split:
            self.void(old)
            self.family |= dict.fromkeys(old, old - {kid}) | {kid: {kid}}
        new = self.family[kid].union(*(self.family[other] for other in others))
        self.family |= dict.fromkeys(new, new)
        self.codes = {code: new if kids & new else kids for code, kids in self.codes.items()}

    @rule(kid=KIDS)
    def check_in(self, kid):
        self.asks("check in", "PATCH", f"kids/{self.ids[kid]}", {"presence": "here"})

    @rule(kid=KIDS, nth=st.integers(0, 30), own=st.booleans())
    def collect(self, kid, nth, own):
        kid = self.ids[kid]
        codes = [code for code, kids in self.codes.items() if own and kid in kids] or [*self.codes]
        code = codes[nth % len(codes)]
        answer = self.asks("collect", "POST", "pick-ups", {"kids": [kid], "code": code})
        assert answer.ok == (kid in self.codes[code] and kid in self.in_care)

    @rule(kid=KIDS)
    def collect_with_no_code(self, kid):
        self.asks("by name", "POST", "pick-ups", {"kids": [self.ids[kid]], "to": "Gran"})

    @rule(kid=KIDS, was=PRESENCES, presence=PRESENCES, seconds=st.sampled_from([0, 0, 3600]))
    def tap(self, kid, was, presence, seconds):
        before = self.stored.guests[self.ids[kid]].presence
        change = {"was": was, "presence": presence, "seconds_ago": seconds}
        self.asks("late" if seconds else "tap", "PATCH", f"kids/{self.ids[kid]}", change)
        assert before == was or self.stored.guests[self.ids[kid]].presence == before

    @rule(kid=KIDS)
    def undo(self, kid):
        if last := self.stored.last_marks.get(self.ids[kid]):
            self.asks("undo", "POST", "undo", {"entries": [last.id]})

    @rule(nth=KIDS)
    def forget_and_add_another(self, nth):
        kid = self.ids[nth]
        assert self.asks("forget", "DELETE", f"kids/{kid}").ok == (kid not in self.in_care)
        if kid not in self.in_care:
            new = self.ids[nth] = self.party.add(f"Kid {next(self.numbers)}", "expected")["id"]
            self.family = {k: kids - {kid} for k, kids in self.family.items()} | {new: {new}}
            self.codes = {code: kids - {kid} for code, kids in self.codes.items()}

    @rule(staying=st.sampled_from([slice(5), slice(5), slice(2)]))
    def new_day(self, staying):
        answer = self.asks("new day", "POST", "days", {"staying": self.ids[staying]})
        assert answer.ok == (self.in_care <= set(self.ids[staying]))

    @rule()
    def undo_new_day(self):
        self.asks("undo day", "DELETE", "days/newest")

    @rule(now=st.sampled_from([False, False, True]))
    def restart(self, now):
        if now:
            self.seen["restart", True] += 1
            self.laptop.restart()

    @invariant()
    def a_pass_collects_only_the_family_that_it_was_given_to(self):
        for code, kids in self.codes.items():
            assert {kid.id for kid in passes.holders_of(self.stored, code)} == kids

    @invariant()
    def no_kid_leaves_care_or_returns_to_it_unrecorded(self):
        party = self.stored
        entries = {e.id: (e.kid, e.presence, e.at) for e in party.register.values()}
        assert all(entries.get(id) == e for id, e in self.entries.items() if e[0] in self.ids)
        today = {e.kid: e for e in party.register.values() if e.day == party.row.day}
        in_care = {kid.id for kid in party.kids if kid.presence in IN_CARE}
        assert in_care == {kid for kid, entry in today.items() if entry.presence in IN_CARE}
        for entry in map(today.get, self.in_care - in_care):
            assert entry.id not in self.entries
            assert entry.by_code or entry.collector or entry.undo
        self.entries, self.in_care = entries, in_care


def test_through_ties_splits_undos_late_changes_and_restarts(laptop, monkeypatch):
    secrets, seen = count(), Counter()
    # The same codes at each run, since two that are random may happen to be equal.
    monkeypatch.setattr(passes, "new_secret", lambda: f"{next(secrets):020}")
    run_state_machine_as_test(
        lambda: Day(laptop, seen),
        settings=settings(
            max_examples=20,
            stateful_step_count=40,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
    both = ("collect", "tap", "late", "undo", "forget", "new day", "undo day")
    wanted = {(what, True) for what in (*both, "tie", "split", "restart")}
    assert wanted | {(what, False) for what in both} <= seen.keys()
