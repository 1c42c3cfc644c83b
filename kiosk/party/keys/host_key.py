"""The host's key: the one asked for, or the one that is kept. A replaced one stays void."""

from kiosk.party.rows import Key, Memo, VoidKey, new_secret
from kiosk.party.saving.storage import Storage

KEPT = "host_key"


def host_key(storage: Storage, wished: str | None) -> Key:
    void = storage.store.void_links.read()
    for key in map(_with, filter(None, (wished, storage.recall(KEPT)))):
        if _digest(key) not in void and not storage.recall(_void(key).id):
            return key
    storage.remember(KEPT, secret := new_secret())
    return _with(secret)


def replace_host_key(storage: Storage, old: Key) -> Key:
    new = _with(new_secret())
    storage.save([Memo(id=KEPT, value=new.secret), _void(old)], void=[_digest(old)])
    return new


def _with(secret: str) -> Key:
    return Key(id="host", role="host", secret=secret)


def _void(key: Key) -> Memo:
    """Hashed, since the host may have chosen words that they use elsewhere too."""
    return Memo(id=f"void_host_key {_digest(key)}", value="yes")


def _digest(key: Key) -> str:
    return VoidKey.of(key).digest
