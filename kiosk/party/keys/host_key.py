"""The host's key: the one asked for, or the one that is kept. A replaced one stays void."""

import hashlib

from kiosk.party.rows import Key, Memo, new_secret
from kiosk.party.saving.storage import Storage

KEPT = "host_key"


def host_key(storage: Storage, wished: str | None) -> Key:
    if wished and not storage.recall(_void(wished).id):
        return _with(wished)
    secret = storage.recall(KEPT) or new_secret()
    storage.remember(KEPT, secret)
    return _with(secret)


def replace_host_key(storage: Storage, old: Key) -> Key:
    new = _with(new_secret())
    storage.save([Memo(id=KEPT, value=new.secret), _void(old.secret)])
    storage.store.back_up_soon()
    return new


def _with(secret: str) -> Key:
    return Key(id="host", role="host", secret=secret)


def _void(secret: str) -> Memo:
    """Hashed, since the host may have chosen words that they use elsewhere too."""
    return Memo(id=f"void_host_key {hashlib.sha256(secret.encode()).hexdigest()}", value="yes")
