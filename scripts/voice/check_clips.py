"""Has Whisper listen to the spoken clips, told only their language.

docs/look.md has the command.
"""

import json
import random
import re
import subprocess
import unicodedata
from collections import Counter, defaultdict

import click
import numpy as np
import torch
from misaki.espeak import EspeakG2P
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from scripts.voice.studio import SAID, SOUNDS, chosen

MODEL = "openai/whisper-small"
RATE_HZ = 16_000  # what Whisper takes
LONGEST_ANSWER_TOKENS = 32
ACCENTS = {"en": "en-us"}


class Listener:
    def __init__(self) -> None:
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        self._model = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear})
        self._readers = {language: EspeakG2P(accent) for language, accent in ACCENTS.items()}

    def hear(self, name: str, language: str) -> str:
        raw = ["-f", "f32le", "-ar", str(RATE_HZ), "-ac", "1", "-"]
        sound = subprocess.check_output(
            ["ffmpeg", "-v", "error", "-i", SOUNDS / f"{name}.mp3", *raw]
        )
        samples = np.frombuffer(sound, "<f4")
        heard = self._processor(samples, sampling_rate=RATE_HZ, return_tensors="pt")
        tokens = self._model.generate(
            heard.input_features, language=language, max_new_tokens=LONGEST_ANSWER_TOKENS
        )
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()

    def judge(self, language: str, said: str, heard: str) -> str:
        """A near miss is a miss. "7" and "bare" sound the same as "seven" and "bear"."""
        if _letters(said) == _letters(heard):
            return "exact"
        sounds = {_letters(self._readers[language](text.lower())[0]) for text in (said, heard)}
        return "homophone" if len(sounds) == 1 else "missed"


def _letters(text: str) -> str:
    """Without case, spaces, punctuation or marks of stress."""
    return re.sub(r"[^\w\u0303]|[ˈˌ]", "", unicodedata.normalize("NFC", text).lower())


@click.command()
@click.option("--sample", type=int, help="Check the same so many clips of each language.")
@click.argument("names", nargs=-1)
def main(sample: int | None, names: tuple[str, ...]) -> None:
    """Checks the clips with these NAMES, or all."""
    said = json.loads(SAID.read_text("utf-8"))
    if sample:
        clips = random.Random(0).sample(sorted({name.partition("/")[2] for name in said}), sample)
        names = tuple(f"{language}/{clip}" for language in ACCENTS for clip in clips)
    listener = Listener()
    verdicts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name in chosen(names, said):
        language = name.partition("/")[0]
        heard = listener.hear(name, language)
        verdict = listener.judge(language, said[name], heard)
        verdicts[language][verdict] += 1
        click.echo(f"{verdict:10}{name:26}{heard}")
    for language, count in verdicts.items():
        understood = count.total() - count["missed"]
        click.echo(
            f"{language}: {understood} of {count.total()}, {count['homophone']} as homophones"
        )


if __name__ == "__main__":
    main()
