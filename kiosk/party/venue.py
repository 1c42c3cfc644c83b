"""All the parties on this laptop, each read from disk when it is first asked for."""

import secrets
import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from kiosk.background import new_lock
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import Newcomer, admit, checked_name
from kiosk.party.guests.passes import issue_passes, replace_pass
from kiosk.party.keys.host_key import host_key, replace_host_key
from kiosk.party.keys.void_keys import is_void, renewed
from kiosk.party.news import News, Publisher
from kiosk.party.party import Party, no_such_game, no_such_party
from kiosk.party.rescoring import rescore
from kiosk.party.rows import GameRow, Key, PartyRow, PartySettings, new_secret
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.saving.storage import Storage
from kiosk.refusals import Missing, Unknown, Unsaved
from kiosk.store.rows import Row
from kiosk.store.store import Store

# A game that was left unfinished for longer than this is no longer in play.
IN_PLAY_SECONDS = 12 * 3600


class Venue:
    def __init__(self, store: Store, host_secret: str | None = None) -> None:
        self.publisher = Publisher()
        self.storage = Storage(store, self.publisher)
        self.on_opening: list[Callable[[Party], None]] = []
        self._parties: dict[str, Party] = {}
        self._host_secret = host_secret
        self.one_file_at_a_time = new_lock()  # for opening party files
        self._is_read = False
        self._read_file()
        self.storage.eraser.resume()
        store.on_reopening = self._start_over

    def _read_file(self) -> None:
        """It may be a backup, made before some links became void."""
        void = self.storage.store.void_links.read()
        keys = self.storage.select(Key) if void else []
        # With a new secret, a volunteer who was removed would have their job again.
        removed = [key for key in keys if key.volunteer and is_void(key, void)]
        fresh = renewed([key for key in keys if not key.volunteer], void)
        if fresh or removed:
            self.storage.save(fresh, drop=removed)
        self.host_key = host_key(self.storage, self._host_secret)
        self._in_play_at_start = self._party_in_play()
        self._is_read = True

    def _start_over(self) -> None:
        """A backup has taken the place of a damaged data file."""
        for party in self._parties.values():
            party.closed = True
        were_open, self._parties, self._is_read = self._parties, {}, False
        self.storage.trouble = None
        self._read_file()
        for row in self.parties():
            if row.id in were_open:
                self.party(row.id)  # so that its open screens find their keys again
        self.publisher.publish(News(everyone=True))

    def parties(self) -> list[PartyRow]:
        """Newest first."""
        return sorted(self.storage.select(PartyRow), key=lambda row: -row.number)

    def open_parties(self) -> list[Party]:
        """Those that have been asked for since the start."""
        return list(self._parties.values())

    def party(self, party_id: str) -> Party:
        if party_id not in self._parties:
            if not self._is_read:
                raise Unsaved("not_saved", "The data file is being mended. Try again in a moment.")
            rows = self.storage.select(PartyRow, id=party_id)
            if not rows:
                raise no_such_party()
            party = self._parties[party_id] = Party(rows[0], self.storage)
            rescore(party)
            for listener in self.on_opening:
                listener(party)
        return self._parties[party_id]

    def newest_party(self) -> Party | None:
        return next((self.party(row.id) for row in self.parties()), None)

    def usual_party(self) -> Party | None:
        """Where the host's link leads: to the newest, or after a restart to the one in play."""
        return self.party(self._in_play_at_start) if self._in_play_at_start else self.newest_party()

    def _party_in_play(self) -> str | None:
        running = self.storage.select(GameRow, ended_at=None)
        played = [
            (max(game.begun_at, *game.round_ends, 0), game.party_id)
            for game in running
            if game.begun_at
        ]
        when, party_id = max(played, default=(0, None))
        return party_id if time.time() - when < IN_PLAY_SECONDS else None

    def welcome(self, party_id: str) -> Party:
        """Call it once a party that is new to this laptop is saved."""
        self._in_play_at_start = None
        self.storage.store.back_up_soon()
        self.publisher.publish(News(party_id))
        return self.party(party_id)

    def party_of_game(self, game_id: str) -> Party:
        for party in self._parties.values():
            if game_id in party.games:
                return party
        for row in self.storage.select(GameRow, id=game_id):
            return self.party(row.party_id)
        raise no_such_game()

    def key(self, secret: str) -> Key:
        if not secret:
            raise Unknown("no_key", "That needs a key. Open the link that the host gave you.")
        if secrets.compare_digest(secret.encode(), self.host_key.secret.encode()):
            return self.host_key
        for stored in self.storage.select(Key, secret=secret):
            if key := self.party(stored.party_id).keys.get(stored.id):
                return key
        raise unknown_key()

    def key_now(self, key: Key) -> Key:
        """A key that was looked up earlier, as it is now. Refused if it has been replaced."""
        party = self._parties.get(key.party_id)
        now = self.host_key if key.role == "host" else party and party.keys.get(key.id)
        if not now or now.secret != key.secret:
            raise unknown_key()
        return now

    def replace_key(self, secret: str) -> Key:
        try:
            old = self.key(secret)
        except Unknown:
            raise Missing("no_such_key", "There is no such link to replace.") from None
        if old.role != "host":
            party = self.party(old.party_id)
            with party.change() as draft:
                if old.role == "pass" and old.seat:
                    return replace_pass(party, draft, old.seat)
                return draft.put(replace(self.key_now(old), secret=new_secret()))
        self.host_key = replace_host_key(self.storage, old)
        self.publisher.publish(News())
        return self.host_key

    def start_party(
        self,
        name: str,
        newcomers: Sequence[Newcomer] = (),
        settings: PartySettings | None = None,
        salt: str | None = None,  # that the newcomers' fingerprints were made with
        unticked: frozenset[str] = frozenset(),
    ) -> Party:
        row = PartyRow(
            salt=salt or new_secret(),
            unticked=unticked,
            number=self.next_number(),
            name=checked_name(name),
            created_at=time.time(),
            settings=settings or PartySettings(),
        )
        draft = Draft(row, last_number=0, games={})
        draft.put(Key(role="door"))
        draft.put(Key(role="join"))
        draft.put(Key(role="crew"))
        kids = admit(draft, newcomers, guests=[])
        if draft.party.settings.safe_pick_up:
            issue_passes(draft, kids, keys={})
        self.storage.save([draft.party, *draft.to_save()])
        for earlier in self.open_parties():
            earlier.let_finished_games_go()
        return self.welcome(row.id)

    def next_number(self) -> int:
        return max((row.number for row in self.parties()), default=0) + 1

    def forget_party(self, party: Party) -> None:
        self.swap_party(party, lambda: [SCRUB_OWED])
        self.storage.scrub()

    def swap_party(self, party: Party, rows: Callable[[], Sequence[Row]]) -> None:
        """Drops the party and saves `rows` in one go. They are made once no change is under way."""
        with party.lock:
            if party.closed:
                raise no_such_party()
            self.storage.save(rows(), drop=[party.row])
            party.closed = True
            self._parties.pop(party.id, None)
            if self._in_play_at_start == party.id:
                self._in_play_at_start = None
        if self.storage.select(PartyRow, id=party.id):
            self.party(party.id)  # so that its open screens find their keys again
        self.publisher.publish(News(party.id))


def unknown_key() -> Unknown:
    return Unknown("unknown_key", "This link does not work any more. Ask the host for a new code.")
