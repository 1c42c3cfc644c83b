"""What all clips go through: trimming, levelling and saving as MP3."""

import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path
from typing import TypeAlias

import click
import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parents[2] / "static" / "sounds"
SAID = Path(__file__).with_name("said.json")  # the words of each spoken clip
RATE_HZ = 22_050

LOUDNESS_DB = -17
PEAK_DB = -1.5
SILENCE_DB = -42  # below a clip's peak
MARGIN_S = 0.05  # keeps the soft start of "fox" and the soft end of "hearts"

Samples: TypeAlias = NDArray[np.float64]


def chosen(names: Collection[str], known: Collection[str]) -> Collection[str]:
    """The clips to make: those that are named, or all."""
    if unknown := sorted(set(names) - set(known)):
        raise click.UsageError(f"No clip is named {unknown[0]}. One is named {next(iter(known))}.")
    if not shutil.which("ffmpeg"):
        raise click.ClickException("This needs ffmpeg. Install it, then try again.")
    return names or known


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def trimmed(samples: Samples) -> Samples:
    heard = np.flatnonzero(np.abs(samples) > np.abs(samples).max() * gain(SILENCE_DB))
    margin = int(MARGIN_S * RATE_HZ)
    return np.pad(samples, margin)[heard[0] : heard[-1] + 2 * margin]


def levelled(samples: Samples, loudness_db: float = LOUDNESS_DB) -> Samples:
    """Brings a clip to the common loudness, rounding off the few peaks that would clip."""
    scaled = samples * gain(loudness_db) / np.sqrt(np.mean(samples**2))
    return gain(PEAK_DB) * np.tanh(scaled / gain(PEAK_DB))


def save(name: str, samples: Samples, rate_hz: int = RATE_HZ, kilobits: int = 48) -> None:
    path = SOUNDS / f"{name}.mp3"
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["-f", "f32le", "-ar", str(rate_hz), "-ac", "1", "-i", "-"]
    mp3 = ["-b:a", f"{kilobits}k", "-id3v2_version", "0", str(path)]
    sound = samples.astype("<f4").tobytes()
    subprocess.run(["ffmpeg", "-v", "error", "-y", *raw, *mp3], input=sound, check=True)
    click.echo(f"{name}: {len(samples) / rate_hz:.1f} s, {path.stat().st_size:,} bytes")
