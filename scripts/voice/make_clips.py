"""Makes the spoken clips with Kokoro. docs/look.md has the command.

Its phonemes come from espeak-ng, which is under the GPL, and so never a dependency of ours.
"""

import json
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import click
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from misaki.espeak import EspeakFallback

from scripts.voice.phrases import phrases
from scripts.voice.studio import SAID, Samples, chosen, levelled, save, trimmed

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = {"en": "af_heart"}
RATE_HZ = 24_000
KILOBITS = 32
SPEED = 0.92  # a little slow, for young listeners in a loud room
SPEED_OF_PAUSES = 1.15  # the model fills a slow pause before or after a phrase with an "uh"
COUNT_S = 0.9  # with the gap between clips, the countdown keeps to the second
# The phonemes that espeak-ng gets wrong, and the right ones.
MENDED = {
    "en": {
        "tˈi. ɹˈɛks": "tˈi ɹˈɛks",
        "tˈɛɹədˌæktIl": "tˌɛɹədˈæktᵊl",
        "dˈinO": "dˈInO",
        "spˌɪnə": "spˌInə",
        "ə bˈO": "ə bˈW",
    },
}


class Speaker:
    def __init__(self, voices: Path) -> None:
        self._voices = voices
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        # The model takes a speed for each token, once its declared shapes allow it.
        model.graph.input[2].type.tensor_type.shape.dim[0].dim_param = "tokens"
        del model.graph.value_info[:]
        self._model = onnxruntime.InferenceSession(model.SerializeToString())
        self._tokenizer = Tokenizer()
        english = EspeakFallback(british=False)
        self._readers: dict[str, Callable[[str], tuple[str, object]]] = {
            "en": lambda text: english(SimpleNamespace(text=text)),
        }

    def say(self, language: str, phrase: str) -> Samples:
        phonemes, _ = self._readers[language](phrase)
        for wrong, right in MENDED[language].items():
            phonemes = phonemes.replace(wrong, right)
        tokens = self._tokenizer.tokenize(phonemes)
        # A voice has one style for each length of phrase.
        styles = np.fromfile(self._voices / f"{VOICES[language]}.bin", "<f4").reshape(-1, 1, 256)
        speed = np.full(len(tokens) + 2, SPEED, "f4")
        speed[[0, -2, -1]] = SPEED_OF_PAUSES
        inputs = {"input_ids": [[0, *tokens, 0]], "style": styles[len(tokens)], "speed": speed}
        return np.array(self._model.run(None, inputs)[0][0], np.float64)


@click.command()
@click.argument("voices", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
def main(voices: Path, names: tuple[str, ...]) -> None:
    """Makes the clips with these NAMES, or those whose words have changed.

    VOICES is the folder of that name in the npm package kokoro-js.
    """
    wanted, said = phrases(), json.loads(SAID.read_text("utf-8"))
    speaker = Speaker(voices)
    for name in chosen(names, wanted):
        if names or said.get(name) != wanted[name]:
            sound = levelled(trimmed(speaker.say(name.partition("/")[0], wanted[name])))
            if "/count-" in name:
                sound = np.pad(sound, (0, max(0, int(COUNT_S * RATE_HZ) - len(sound))))
            save(name, sound, RATE_HZ, KILOBITS)
            said[name] = wanted[name]
    kept = {name: said[name] for name in wanted if name in said}
    SAID.write_text(json.dumps(kept, ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
