"""Everything that is stored about a party. A change here needs a migration."""

import hashlib
import secrets
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from kiosk.games.characters import Theme
from kiosk.games.people import KidId, Presence, look_of
from kiosk.games.rules import FinalScore
from kiosk.party.colours import PRESETS
from kiosk.party.details import NO_DETAILS, Details
from kiosk.store.rows import Row

# `tablet` is one device that a side table's players pass around. `invite` asks into a lobby.
# `pass` is a family's, for pick-up.
# `crew` is the volunteers' code, and a `volunteer` has no job yet.
Role = Literal[
    "host",
    "door",
    "join",
    "table",
    "mage",
    "board",
    "kid",
    "follower",
    "tablet",
    "invite",
    "pass",
    "crew",
    "volunteer",
]


def new_id() -> str:
    return secrets.token_hex(5)


def new_secret() -> str:
    """120 bits, yet short enough for a QR code that scans from across a table."""
    return secrets.token_urlsafe(15)


class Memo(Row, frozen=True, kw_only=True):
    """What this laptop remembers between starts, such as its port."""

    table = "memos"
    id: str
    value: str


Hearers = Literal["boards", "tables", "phones"]


class Announcement(Struct, frozen=True, kw_only=True):
    """A line from the host. It stays for a minute, or else for the pause that it came with."""

    text: str
    to: tuple[Hearers, ...]
    pauses: bool
    sent_at: float


class PartySettings(Struct, frozen=True, kw_only=True):
    language: str = "en"
    colours: dict[str, str] = field(default_factory=lambda: dict(PRESETS["classic"]))
    muted: bool = False
    music: bool = True  # on the boards, before the first deal
    challenges: bool = False  # for the kids of a table that waits for the others
    paused: bool = False
    finish_by: float | None = None  # seconds since the epoch
    wifi_name: str = ""
    wifi_password: str = ""
    guests_start_games: bool = False
    safe_pick_up: bool = False
    time_zone: str = ""  # such as "Europe/Rome". Empty for the laptop's own.
    alert_marks: bool = False  # a wordless mark on the badge of a kid with an alert
    printed_for: str | None = None  # the address on the QR sheets that were last opened


class Plan(Struct, frozen=True, kw_only=True):
    """What the host has, and how they want their teams. None sets no limit."""

    adults: int | None = None
    tablets: int | None = None
    rooms: int | None = None
    minutes: int | None = None
    teams: Literal["random", "age", "group", "kept"] = "random"
    named: bool = False  # factions drawn at random or by age become teams
    ahead: bool = True  # the draw seats the kids who are expected too
    in_use: bool = False  # the last draw went by it


class DayStart(Struct, frozen=True, kw_only=True):
    """When New day was pressed, and what its undo brings back."""

    at: float
    number: int  # rows with a higher one were stored since
    presences: dict[KidId, Presence]  # of the kids who were not expected


Ages = Literal[4, 6, 9]  # the youngest of each band
GrownUps = Literal[1, 2, 6]  # the fewest of each band


class Birthday(Struct, frozen=True):
    """The host's answers on the birthday's page."""

    ages: Ages = 6
    grown_ups: GrownUps = 1

    @property
    def is_alone(self) -> bool:
        return self.grown_ups == 1


class PartyRow(Row, frozen=True, kw_only=True):
    table = "parties"
    id: str = field(default_factory=new_id)
    number: int
    name: str
    created_at: float
    salt: str = field(default_factory=new_secret)  # for the guests' fingerprints
    settings: PartySettings = field(default_factory=PartySettings)
    unticked: frozenset[str] = frozenset()  # fingerprints of those whom the host left off a list
    stored_lists: tuple[str, ...] = ()  # their previews' tickets, so that none counts twice
    renames: int = 0  # counts towards every game's version, as names are in its views
    erasures: int = 0  # of the details. A party file that has seen fewer brings none back.
    day: int = 1
    day_start: DayStart | None = None
    announcement: Announcement | None = None
    plan: Plan = Plan()
    theme: Theme = "animals"
    birthday: Birthday | None = None
    on_boards: Literal["", "standings", "podium"] = ""  # shown by a board that has no game on
    crowned_at: float | None = None  # when the host ended the championship with no final

    @property
    def has_one_grown_up(self) -> bool:
        return self.birthday is not None and self.birthday.is_alone


class PartyRecord(Row, frozen=True, kw_only=True):
    """A row of one party. `Draft.put` fills in the party and the number of a new one."""

    id: str = field(default_factory=new_id)
    party_id: str = ""
    number: int = 0


class Guest(PartyRecord, frozen=True, kw_only=True):
    """Only a `kid` is on the guest list. A forgotten guest keeps an id, for their old games."""

    table = "guests"
    kind: Literal["kid", "grown_up", "bot", "forgotten"] = "kid"
    name: str
    character: str
    picked: bool = False  # the kid chose that character, so neither a theme nor a swap takes it
    presence: Presence = "expected"
    fingerprint: str | None = None  # recognises a repeated import
    listed: dict[str, frozenset[str]] = field(default_factory=dict)  # the last list's, hashed
    family: str = field(default_factory=new_id)  # brothers and sisters have the same
    together: frozenset[KidId] = frozenset()
    apart: frozenset[KidId] = frozenset()
    details: Details = NO_DETAILS  # so a `Guest` goes into no part but the host's and the door's
    note_in_doubt: bool = False  # its `pick_up` may name someone who must not collect
    earlier_names: frozenset[str] = frozenset()  # as fingerprints, for Forget to know them by
    earlier_groups: dict[int, str] = {}  # by the last day in each
    honoured: bool = False  # the birthday child
    same_as: KidId | None = None  # typed that kid's name at an invite, and has no name besides

    @property
    def look(self) -> str:
        return look_of(self.character, self.honoured)


class Mark(PartyRecord, frozen=True, kw_only=True):
    """An entry of the register: a kid came, took a break or went home."""

    table = "register"
    day: int
    at: float
    kid: KidId
    presence: Presence
    marked_by: Role
    by_name: str | None = None  # the volunteer's
    collector: str | None = None  # who took them home
    by_code: bool = False
    undo: bool = False  # takes back the kid's entry before
    with_everyone: bool = False  # by "Everyone is here"


class RollCall(PartyRecord, frozen=True, kw_only=True):
    """A count of the kids in care. It is dropped when it ends."""

    table = "roll_calls"
    at: float
    ticked: frozenset[KidId] = frozenset()


class FamilyCall(PartyRecord, frozen=True, kw_only=True):
    """Asks a kid's family to come to the door."""

    table = "family_calls"
    kid: KidId
    at: float
    seen_at: float | None = None


class Team(PartyRecord, frozen=True, kw_only=True):
    """Kids who play together from game to game. Games and standings know it by its name."""

    table = "teams"
    name: str
    kids: frozenset[KidId] = frozenset()
    of_group: str | None = None  # whose newcomers join it


class BoardCue(Struct, frozen=True, kw_only=True):
    """What the host has put on an area's board. It lapses with the next deal or game."""

    moment: Annotated[str, Meta(max_length=64)]
    lesson: bool = False
    award: Annotated[int, Meta(ge=0, le=99)] | None = None  # its place among all the kids' awards


class Area(PartyRecord, frozen=True, kw_only=True):
    """One set of stations, which hosts one game at a time."""

    table = "areas"
    name: str = ""
    side_table: bool = False
    cue: BoardCue | None = None


class Job(Struct, frozen=True, kw_only=True, omit_defaults=True):
    role: Role
    seat: str | None = None
    area: str | None = None


# The host has `sent` them, their phone has `asked` over https, and then the host agrees.
DoorStep = Literal["sent", "asked"]


class Volunteer(Struct, frozen=True, kw_only=True):
    name: str
    learnt: frozenset[Role] = frozenset()
    door: DoorStep | None = None


class Key(PartyRecord, frozen=True, kw_only=True):
    """An identity. Replacing a link changes its `secret` alone."""

    table = "keys"
    secret: str = field(default_factory=new_secret)
    role: Role
    area_id: str | None = None
    seat: str | None = None  # a table's faction, a mage's mana, a kid, a family or a lobby
    kids: tuple[KidId, ...] = ()  # whom a follower watches
    let_in: frozenset[KidId] = frozenset()  # whose family the door has found a follower to be
    salt: str = ""  # keeps a pass's code from being worked out of its link
    owed: bool = False  # a pass in place of a void one, which its family has yet to get
    words_typed: dict[KidId, int] = {}  # how much of each name was typed at the join sign
    volunteer: Volunteer | None = None  # whose own key it is. Its role and seat are their job.

    @property
    def job(self) -> Job:
        return Job(role=self.role, seat=self.seat, area=self.area_id)


Need = Literal["cones", "toilet", "comfort", "first_aid"]


class HelpCall(PartyRecord, frozen=True, kw_only=True):
    """Asks the host to come to a station."""

    table = "help_calls"
    key_id: str
    job: Job  # where it was made, whoever has moved since
    needs: Need
    at: float
    kid: KidId | None = None
    answered: bool = False


class CrewLine(PartyRecord, frozen=True, kw_only=True):
    """From the host to one job, until it is read."""

    table = "crew_lines"
    job: Job
    text: str


class VoidKey(Row, frozen=True, kw_only=True):
    """A link that was replaced or switched off, which no older party file may bring back."""

    table = "void_keys"
    primary_key = ("party_id", "digest")
    party_id: str
    digest: str

    @classmethod
    def of(cls, key: Key) -> "VoidKey":
        return cls(party_id=key.party_id, digest=hashlib.sha256(key.secret.encode()).hexdigest())


class Arrival(PartyRecord, frozen=True, kw_only=True):
    """Waits for the door's tap: a request from the join sign, or a walk-in who may be listed."""

    table = "arrivals"
    key_id: str = ""  # the follower's. Empty for a walk-in whom the door typed.
    kid: KidId | None = None  # None for a walk-in
    name: str = ""  # a walk-in's
    details: Details = NO_DETAILS
    presence: Presence = "here"
    at: float | None = None  # when the door typed it
    turned_down: bool = False  # it stays until the family has read that


class Lobby(PartyRecord, frozen=True, kw_only=True):
    """A side-table game that is gathering its players."""

    table = "lobbies"
    kind: str
    settings: dict[str, Any] = {}
    players: tuple[KidId, ...] = ()


class GameRow(PartyRecord, frozen=True, kw_only=True):
    """Enough about a game to list and time it without replaying its journal."""

    table = "games"
    area_id: str
    kind: str
    created_at: float
    begun_at: float | None = None
    round_ends: tuple[float, ...] = ()
    ended_at: float | None = None
    kids: frozenset[KidId] = frozenset()
    stand_ins: frozenset[KidId] = frozenset()  # at a side table, those for whom a bot plays
    teams: dict[str, str] = {}  # the names of the factions that have one
    day: int = 1
    final: bool = False  # of the championship
    scores: dict[str, FinalScore] = {}  # by faction, once it is over, if it has a result
    loans: dict[KidId, str] | None = None  # once teams have changed since: see `membership.loans`

    @property
    def over(self) -> bool:
        return self.ended_at is not None


class Receipt(Row, frozen=True, kw_only=True):
    """A request with an `Idempotency-Key` that was carried out. It holds ids and digests alone."""

    table = "receipts"
    id: str
    party_id: str | None  # None if the request left no party behind
    at: float
    content: str = ""  # a digest of its body
    made: dict[str, str] = {}  # by table, the id of the newest row that it wrote

    def id_of(self, shape: type[Row]) -> str:
        return self.made.get(shape.table, "")


class Entry(Row, frozen=True, kw_only=True):
    """What one command, or one coming or going, made happen."""

    table = "journal"
    primary_key = ("game_id", "number")
    game_id: str
    number: int
    command_id: str | None
    events: str  # a JSON list


PARTY_RECORDS: tuple[type[PartyRecord], ...] = (
    Guest,
    Area,
    Key,
    Arrival,
    Lobby,
    GameRow,
    Mark,
    RollCall,
    FamilyCall,
    Team,
    HelpCall,
    CrewLine,
)
