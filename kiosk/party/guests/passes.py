"""Pick-up passes, which belong to families.

Families that were joined keep the passes of both, and are shown the oldest. A code is made from
its key's secret, so the two change together.
"""

import hashlib
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.details import Details
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Guest, Key, new_secret

CODE_LENGTH = 4
# No vowels, so that no code is a word, and none of U, O and Q, which handwriting confuses.
LETTERS = "BCDFGHJKLMNPRSTVWXZ"


def code_of(key: Key) -> str:
    """Its letters all differ, which is easier to read out."""
    number = int.from_bytes(hashlib.sha256((key.salt + key.secret).encode()).digest())
    unused, code = [*LETTERS], ""
    while len(code) < CODE_LENGTH:
        number, at = divmod(number, len(unused))
        code += unused.pop(at)
    return code


def tidy_code(typed: str) -> str:
    return "".join(typed.split()).upper()


def passes(keys: Mapping[str, Key]) -> list[Key]:
    """Oldest first."""
    return [key for key in keys.values() if key.role == "pass"]


def pass_of(party: Party, kid: Guest) -> Key | None:
    return party.key("pass", kid.family)


def holders_of(party: Party, code: str) -> list[Guest]:
    """The kids whom this code collects, whatever its case. Nobody, for a wrong one."""
    code = tidy_code(code)
    family = next((key.seat for key in passes(party.keys) if code_of(key) == code), None)
    return [kid for kid in party.kids if kid.family == family]


def switch_safe_pick_up(party: Party, draft: Draft, on: bool) -> None:
    set_safe_pick_up(draft, on)
    if on:
        issue_passes(draft, draft.applied_to(party.guests, Guest).values(), party.keys)


def set_safe_pick_up(draft: Draft, on: bool) -> None:
    """For a caller that issues the passes itself."""
    draft.party = replace(draft.party, settings=replace(draft.party.settings, safe_pick_up=on))


def calls_for_safe_pick_up(draft: Draft, before: Details, after: Details) -> bool:
    """New words on who may collect switch it on. Old ones do not, so the host can switch it off."""
    return bool(after.on_pick_up - before.on_pick_up) and not draft.party.settings.safe_pick_up


def issue_passes(
    draft: Draft, kids: Iterable[Guest], keys: Mapping[str, Key], *, owed: bool = False
) -> None:
    """Gives one to each family of `kids` that has none. `keys` are the party's stored ones."""
    issued = passes(draft.applied_to(keys, Key))
    served = {key.seat for key in issued}
    lacking = dict.fromkeys(k.family for k in kids if k.kind == "kid" and k.family not in served)
    # A code that this draft voids is taken too, or the void slip would collect another family.
    taken = {code_of(key) for key in (*issued, *passes(keys))} if lacking else set()
    for family in lacking:
        new = _with_new_code(Key(role="pass", seat=family, owed=owed), taken)
        taken.add(code_of(draft.put(new)))


def void_passes(party: Party, draft: Draft, family: str) -> bool:
    """Returns whether the family had any."""
    own = [key for key in passes(draft.applied_to(party.keys, Key)) if key.seat == family]
    for key in own:
        draft.drop(key)
    return bool(own)


def replace_pass(party: Party, draft: Draft, family: str) -> Key:
    """Every code of the family's stops working."""
    issued = passes(party.keys)
    shown, *others = [key for key in issued if key.seat == family] or [
        Key(role="pass", seat=family)
    ]
    for key in others:
        draft.drop(key)
    return draft.put(_with_new_code(shown, {code_of(key) for key in issued}))


def owed_passes(party: Party) -> list[KidId]:
    """The kids who have come, and whose family holds a pass that a split has made void."""
    families = {key.seat for key in party.keys.values() if key.owed}
    kids = party.kids if families and party.settings.safe_pick_up else ()
    return [kid.id for kid in kids if kid.family in families and kid.presence in IN_CARE]


def _with_new_code(key: Key, taken: Collection[str]) -> Key:
    key = replace(key, salt=key.salt or new_secret())
    while code_of(key := replace(key, secret=new_secret())) in taken:
        pass
    return key
