"""What each spoken clip should say. The words are the screens' own, from the catalogues."""

from kiosk.games.characters import CHARACTERS
from kiosk.web.render import spoken, words
from kiosk.web.render.language import speaking

LANGUAGES = ("en", "it", "es", "fr")
# Said bare, a French noun is swallowed, so the voice says it with its article.
FEMININE_IN_FRENCH = (
    *("grenouille", "souris", "fusée", "soucoupe", "planète", "terre", "comète", "voiture"),
    *("vache", "pieuvre", "baleine", "tortue", "méduse", "sirène", "dame"),
)


def phrases() -> dict[str, str]:
    """By the clip's name, such as `it/7-hearts`."""
    found = {}
    for language in LANGUAGES:
        with speaking(language):
            nouns = _nouns()
            if language == "fr":
                nouns = {name: _with_french_article(noun) for name, noun in nouns.items()}
            found |= {f"{language}/{name}": text for name, text in (nouns | _sentences()).items()}
    return found


def _nouns() -> dict[str, str]:
    cards = [(rank, faction) for faction in words.FACTIONS for rank in range(1, 14)]
    return {
        **{f"{rank}-{faction}": f"{words.card(rank, faction)}." for rank, faction in cards},
        **{f"animal-{each}": f"{words.animal(each)}!" for each in _everyone()},
    }


def _sentences() -> dict[str, str]:
    return {
        **{f"cheer-{each}": words.cheer(each) for each in _everyone()},
        **{f"go-{mana}": words.go_to(mana) for mana in words.MANAS},
        **{clip: spoken.line(clip) for clip in spoken.LINES},
    }


def _everyone() -> tuple[str, ...]:
    return (*CHARACTERS, "robot", "grown-up")


def _with_french_article(noun: str) -> str:
    noun = noun.lower()
    if noun.startswith((*"aeéiou", "hippo")):
        return f"L’{noun}"
    return f"La {noun}" if noun.startswith(FEMININE_IN_FRENCH) else f"Le {noun}"
