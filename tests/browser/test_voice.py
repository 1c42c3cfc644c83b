"""Who speaks the lesson in each language, and clips that play with no network."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser import TABLET
from tests.rig.server import eventually

# The voices stand in the order in which an iPad lists them.
EARS = """
window.heard = [];
HTMLMediaElement.prototype.play = async function () {
  if (!this.src.endsWith("silence.mp3")) heard.push(this.src.split("sounds/")[1]);
};
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text, voice }) => text && heard.push(`${voice.name}: ${text}`);
speechSynthesis.getVoices = () => [
  { name: "Eddy (Deutsch)", voiceURI: "Eddy (Deutsch)", lang: "de-DE", localService: true },
  { name: "Großmutter", voiceURI: "com.apple.eloquence.de-DE.Grandma", lang: "de-DE", localService: true },
  { name: "Anna", voiceURI: "com.apple.voice.compact.de-DE.Anna", lang: "de-DE", localService: true },
  { name: "Alice", voiceURI: "com.apple.voice.compact.it-IT.Alice", lang: "it-IT", localService: true },
];
"""  # noqa: E501


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("en", "en/lesson-dealt.mp3", "en/lesson-called.mp3"),
        ("it", "Alice: Ricevi una carta.", "Alice: È la tua carta! Vieni al tavolo."),
        ("de", "Anna: Du bekommst eine Karte.", "Anna: Das ist deine Karte! Komm zum Tisch."),
    ],
)
def test_the_lesson_speaks_each_picture_once_until_it_is_muted(
    server, room, language, first, second
):
    page = room.device(TABLET)
    page.add_init_script(EARS)
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(server.page_of(server.api.party(language=language).game().keys["board"], "lesson"))
    expect(page.locator("html")).to_have_attribute("data-sound-state", "on")

    page.click("#lesson-next")
    page.click("#lesson-pause")
    page.click("#sound")
    page.click("#lesson-next")

    assert page.evaluate("heard") == [first, second]


def test_a_kept_clip_plays_with_no_network(server, room):
    page = room.open(server.page_of(server.api.party().keys["door"], "lesson"), TABLET)
    page.evaluate("""async () => {
        window.voices = await import(`${document.documentElement.dataset.assets}scripts/voices.js`);
        await voices.keepClips("voice/7-hearts");
    }""")
    page.context.set_offline(True)

    page.evaluate("window.clip = new Audio(voices.clipUrl('voice/7-hearts'))")

    eventually(lambda: page.evaluate("clip.duration > 0.5"))
