// Plays the cues that the server draws into the page. docs/look.md describes the markup.
import { clipUrl, deviceVoice, hasClips, isSpoken, keepClips } from "./voices.js";
import { onDevice } from "./storage.js";

const MUTE_KEY = "mana-muted";
// A turn lapses by itself, so a stalled clip or a closed frame never silences the other tables.
const LONGEST_CLIP_MS = 4000;
// Speech's `end` event is unreliable, so its length is guessed.
const SPEECH_MS_PER_LETTER = 80;
const WAIT_FOR_TURN_MS = 100;
// Starting a clip is slow on an old tablet, so the new card is painted first.
const WAIT_FOR_PAINT_MS = 60;

const root = document.documentElement;
const audio = new Audio();
const turn = sharedTurn();
/** @type {Set<string | undefined>} */
const seen = new Set();
let muted = false;
let blocked = true;
let speechUnlocked = false;
let probed = false;
let playing = false;
let waiting = 0;

export function startSound() {
  muted = recallMute();
  onDrawn(false);
  document.addEventListener("drawn", (event) => {
    onDrawn(/** @type {CustomEvent} */ (event).detail.live);
  });
  // iOS sends no click for a tap on plain text.
  for (const type of ["click", "touchend", "keydown"]) document.addEventListener(type, onTap, true);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) probe();
  });
  window.addEventListener("storage", (event) => {
    if (event.key === MUTE_KEY) setMuted(recallMute());
  });
}

/** @param {boolean} live */
function onDrawn(live) {
  const fresh = cues().filter((cue) => !seen.has(cue.dataset.cue));
  for (const { dataset } of fresh) {
    seen.add(dataset.cue);
    seen.delete(dataset.leadsTo);
  }
  if (!audible()) cutOff();
  else if (live && fresh.length) {
    window.clearTimeout(waiting);
    waiting = window.setTimeout(() => playCues(fresh), WAIT_FOR_PAINT_MS);
  }
  if (!probed) probe();
  const wanted = document.getElementById("clips-to-keep");
  if (wanted && audible()) keepClips(wanted.dataset.clips || "");
  showState();
}

/** @param {Event} event */
function onTap(event) {
  const target = event.target instanceof Element ? event.target : root;
  const button = /** @type {HTMLElement | null} */ (target.closest("[data-sound]"));
  // Unlocking before the button's click would turn "switch on" into "mute".
  if (!hasButtons() || (button && event.type !== "click")) return;
  const action = button && button.dataset.sound;
  if (action === "toggle" || action === "test") {
    setMuted(action === "toggle" && !muted && !blocked);
    onDevice.keep(MUTE_KEY, String(muted));
  }
  if (blocked) probe();
  unlockSpeech(event);
  if (action === "toggle") play([hasClips() ? "voice/sound-on" : ownChime()], "");
  if (action === "repeat") playCues(cues().filter((cue) => !("once" in cue.dataset)));
  if (button && action === "test") playCues([button]);
}

function cues() {
  return /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("[data-cue]")));
}

/** @param {HTMLElement[]} called */
function clipsOf(called) {
  const names = called.map((cue) => cue.dataset.clips || "").join(" ");
  return names.split(/\s+/).filter(Boolean);
}

function ownChime() {
  return clipsOf(cues()).find((clip) => clip.startsWith("chime-")) || "chime-hearts";
}

function hasButtons() {
  return document.querySelector("[data-sound]") !== null;
}

function audible() {
  return hasButtons() && !muted && !document.querySelector("[data-hush]");
}

/** @param {HTMLElement[]} called elements with `data-clips` and `data-say` */
export function playCues(called) {
  const clips = clipsOf(called).filter((clip) => hasClips() || !isSpoken(clip));
  const words = hasClips() ? "" : called.map((cue) => cue.dataset.say || "").join(" ");
  play(clips, words.trim());
}

/**
 * Cuts off this page's own sound, waits for any other table's, and plays.
 * @param {string[]} clips
 * @param {string} words for the device's voice, after the clips
 */
function play(clips, words) {
  cutOff();
  if (!audible()) return;
  if (turn.until > Date.now()) {
    waiting = window.setTimeout(() => play(clips, words), WAIT_FOR_TURN_MS);
    return;
  }
  const remaining = clips.slice();
  const next = () => {
    const clip = remaining.shift();
    playing = clip !== undefined;
    if (clip === undefined) return speak(words);
    holdTurn(LONGEST_CLIP_MS);
    playClip(clip, next);
  };
  next();
}

/**
 * @param {string} clip
 * @param {(() => void) | null} then is also called if the clip cannot be loaded
 */
function playClip(clip, then) {
  audio.onended = then;
  audio.onerror = then;
  audio.dataset.clip = clip;
  audio.src = clipUrl(clip);
  audio.play().then(
    () => setBlocked(false),
    (error) => {
      if (error.name === "NotAllowedError") setBlocked(true);
    },
  );
}

/** @param {string} words */
function speak(words) {
  const voice = words ? deviceVoice() : undefined;
  holdTurn(voice ? words.length * SPEECH_MS_PER_LETTER : 0);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  utterance.lang = voice.lang.replace("_", "-");
  utterance.onerror = (event) => {
    if (event.error === "not-allowed") setBlocked(true);
  };
  speechSynthesis.speak(utterance);
}

function cutOff() {
  window.clearTimeout(waiting);
  if (playing) {
    audio.onended = null;
    audio.onerror = null;
    audio.pause();
    playing = false;
  }
  if (turn.holder !== audio) return;
  // Frames share one speech queue, so only the turn's holder may empty it.
  if (window.speechSynthesis && speechSynthesis.speaking) speechSynthesis.cancel();
  holdTurn(0);
}

/** Plays silence. Inside a tap that unlocks the element; outside, it tells whether one is needed. */
function probe() {
  if (!hasButtons() || muted || playing) return;
  probed = true;
  // Browsers start loading their voices when first asked.
  if (!hasClips()) deviceVoice();
  playClip("silence", null);
}

/** @param {Event} tap */
function unlockSpeech(tap) {
  if (speechUnlocked || muted || hasClips() || !window.speechSynthesis) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  // The end of a scroll is a touchend too, but unlocks nothing.
  speechUnlocked = tap.type === "click";
}

/** @param {boolean} value */
function setBlocked(value) {
  blocked = value;
  if (blocked) {
    speechUnlocked = false;
    if (playing) cutOff();
  }
  showState();
}

/** @param {boolean} value */
function setMuted(value) {
  muted = value;
  if (muted) cutOff();
  showState();
}

function showState() {
  if (muted) root.dataset.soundState = "off";
  else root.dataset.soundState = blocked ? "blocked" : "on";
}

function recallMute() {
  return onDevice.recall(MUTE_KEY) === "true";
}

/** @param {number} milliseconds */
function holdTurn(milliseconds) {
  turn.holder = audio;
  turn.until = Date.now() + milliseconds;
}

/**
 * Tables framed in one page keep one record, on that page's window, of whose turn it is to speak.
 * @returns {{holder: HTMLAudioElement | null, until: number}}
 */
function sharedTurn() {
  const free = { holder: null, until: 0 };
  try {
    const page = /** @type {Window & {soundTurn?: typeof free}} */ (window.top);
    page.soundTurn = page.soundTurn || free;
    return page.soundTurn;
  } catch (_otherOrigin) {
    return free;
  }
}
