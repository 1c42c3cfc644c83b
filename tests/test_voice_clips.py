import json
import re
from pathlib import Path

from scripts.voice.phrases import LANGUAGES, phrases

PROJECT = Path(__file__).parents[1]
SOUNDS = PROJECT / "static" / "sounds"
SAID = json.loads((PROJECT / "scripts/voice/said.json").read_text("utf-8"))
CLIPS = {
    clip.relative_to(SOUNDS).with_suffix("").as_posix(): clip.read_bytes()
    for clip in SOUNDS.rglob("*.mp3")
}
SUITS = ["hearts", "spades", "diamonds", "clubs"]
SHOW = "drum-roll new-lead dragon-step dragon-yawn fanfare well-played announcement music"


def test_each_clip_says_what_the_screens_show():
    """If this fails after a change of wording, run scripts/voice/make_clips.py."""
    assert phrases() == SAID


def test_cards_and_characters_are_called_by_their_names():
    assert SAID["en/12-clubs"] == "Queen of clubs."
    assert SAID["en/animal-long-neck"] == "Long neck!"


def test_every_phrase_has_a_clip_and_no_clip_is_left_over():
    shown = {f"show/{name}" for name in SHOW.split()}
    assert set(CLIPS) == {*SAID, *shown, *(f"chime-{suit}" for suit in SUITS), "silence"}


def test_pages_ask_for_clips_in_the_languages_that_have_them():
    script = (PROJECT / "static/scripts/voices.js").read_text("utf-8")
    assert json.loads(re.search(r"LANGUAGES_WITH_CLIPS = (.*);", script)[1]) == list(LANGUAGES)


def test_no_two_clips_are_the_same():
    assert len(set(CLIPS.values())) == len(CLIPS)


def test_every_clip_is_an_mp3_too_short_to_hold_up_play():
    for name, clip in CLIPS.items():
        assert clip.startswith(b"\xff\xf3"), name
        seconds = len(clip) * 8 / (32_000 if name in SAID else 48_000)
        longest = 6 if "/lesson-" in name else {"show/music": 40, "show/fanfare": 5}.get(name, 4)
        assert 0.1 < seconds < longest, name


def test_all_clips_together_leave_the_downloads_small():
    assert sum(map(len, CLIPS.values())) < 2_000_000
