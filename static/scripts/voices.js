// Who speaks: our clips where the page's language has them, and else a voice of the device's own.
const LANGUAGES_WITH_CLIPS = ["en"];
const SPOKEN = "voice/";
// A network that takes a request and never answers must not hold a connection for good.
const PATIENCE_MS = 5000;
// Apple lists its joke voices first. Safari names their family, and other browsers only the voice.
const NOVELTY_FAMILY = /^com\.apple\.eloquence\./;
const NOVELTY_NAME = /^(Eddy|Flo|Grandma|Grandpa|Oma|Opa|Reed|Rocko|Sandy|Shelley)\b/;

const root = document.documentElement;
/** @type {Map<string, string>} the address of each kept clip's copy in memory, by its own */
const kept = new Map();
let wantedList = "";
let keptList = "";
let keeping = false;

export function hasClips() {
  return LANGUAGES_WITH_CLIPS.includes(languageOf(root.lang));
}

/** @param {string} clip */
export function isSpoken(clip) {
  return clip.startsWith(SPOKEN);
}

/** @param {string} clip such as "chime-hearts" or "voice/7-hearts" */
export function clipUrl(clip) {
  const file = clip.replace(SPOKEN, `${languageOf(root.lang)}/`);
  const url = `${root.dataset.assets}sounds/${file}.mp3`;
  return kept.get(url) || url;
}

/**
 * Loads clips into memory for play with no network, since Safari's audio bypasses the cache.
 * They load one at a time, to leave the other connections to the game.
 * @param {string} list their names, with spaces between
 */
export async function keepClips(list) {
  wantedList = list;
  if (keeping || list === keptList) return;
  keeping = true;
  try {
    for (const clip of `silence ${list}`.trim().split(/\s+/)) {
      const url = clipUrl(clip);
      if (url.startsWith("blob:") || (isSpoken(clip) && !hasClips())) continue;
      const answer = await fetch(url, { signal: abortAfter(PATIENCE_MS) });
      if (answer.ok) kept.set(url, URL.createObjectURL(await answer.blob()));
    }
    keptList = list;
  } catch (_offline) {
    // The next drawing asks again.
  }
  keeping = false;
  if (wantedList !== list) keepClips(wantedList);
}

/** @param {number} milliseconds */
function abortAfter(milliseconds) {
  const controller = new AbortController();
  window.setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** The device's best voice for the page's language, of those that need no internet. */
export function deviceVoice() {
  const voices = (window.speechSynthesis ? speechSynthesis.getVoices() : []).filter(
    (voice) =>
      voice.localService &&
      languageOf(voice.lang) === languageOf(root.lang) &&
      !NOVELTY_FAMILY.test(voice.voiceURI) &&
      !NOVELTY_NAME.test(voice.name),
  );
  return voices.find((voice) => voice.default) || voices[0];
}

/** @param {string} tag such as "de-AT", or Android's "de_AT" */
function languageOf(tag) {
  return tag.toLowerCase().split(/[-_]/)[0];
}
