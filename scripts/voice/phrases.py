"""What each spoken clip should say. The words are the screens' own, from the catalogues."""

from kiosk.games.characters import CHARACTERS
from kiosk.web.render import spoken, words
from kiosk.web.render.language import speaking

LANGUAGES = ("en",)  # those whose clips pass the listening check


def phrases() -> dict[str, str]:
    """By the clip's name, such as `en/7-hearts`."""
    found: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            found |= {f"{language}/{name}": text for name, text in _in_one_language().items()}
    return found


def _in_one_language() -> dict[str, str]:
    cards = [(rank, faction) for faction in words.FACTIONS for rank in range(1, 14)]
    everyone = (*CHARACTERS, "robot", "grown-up")
    return {
        **{f"{rank}-{faction}": f"{words.card(rank, faction)}." for rank, faction in cards},
        **{f"animal-{each}": f"{words.character(each)}!" for each in everyone},
        **{f"cheer-{each}": words.cheer(each) for each in everyone},
        **{f"go-{mana}": words.go_to(mana) for mana in words.MANAS},
        **{clip: spoken.line(clip) for clip in spoken.LINES},
    }
