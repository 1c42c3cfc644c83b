// Every change that a page makes, be it a move or a request, goes through here. Each has an id that
// makes it count once, is kept on the device until it is answered, and is sent in its turn.
import { place } from "../place.js";
import { toast } from "../toast.js";
import { isKept, keep, kept, throwAway } from "./saved.js";
import { showTray, wording } from "./tray.js";

/** After this long a change is shown as waiting, and its refusal stays until it is read. */
const PROMPT_MS = 1500;
const RETRY_MS = 1000;
/** Yesterday's check-in must not count today. */
const STALE_MS = 6 * 3600 * 1000;

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {"move" | "request"} kind
 * @property {string} says what it is, in the user's words
 * @property {any} load what its kind's courier needs
 * @property {boolean} [now] it fails rather than waits
 * @property {string} [scope] only a page of this scope can send it
 * @property {boolean} [shown] the page shows it as done, once the device has stored it
 *
 * @typedef {Change & {key: string, at: number, waited?: boolean, unsaved?: boolean, refusal?: string}} Letter
 * @typedef {{error?: {code: string, message: string}} & Record<string, any>} Answer
 *
 * @typedef {object} Courier
 * @property {(letter: Letter, tries: number) => Promise<Answer | null>} deliver null if nobody answered
 * @property {(letter: Letter, answer: Answer) => void} [delivered] also for a letter of an earlier visit
 * @property {string} [scope]
 */

/** @type {Record<string, Courier>} */
const couriers = {};
/** @type {Letter[]} */
const queue = [];
/** @type {Letter[]} */
let refused = [];
/** @type {Map<string, (answer: Answer) => void>} */
const senders = new Map();
/** @type {(() => void)[]} */
const watchers = [];
/** @type {Set<string>} Those that storage took, which another tab may therefore send. */
const shared = new Set();
let sending = false;
let resumed = 0;
let hurry = () => {};
let lastAt = 0;

/** @param {Change["kind"]} kind @param {Courier} courier */
export function carry(kind, courier) {
  couriers[kind] = courier;
}

/** What is still unanswered, oldest first. */
export function waiting() {
  return queue.slice();
}

/** @param {() => void} watcher is called whenever `waiting()` has changed */
export function watchOutbox(watcher) {
  watchers.push(watcher);
}

/**
 * @param {Change} change
 * @returns {Promise<Answer>} once it is saved or refused. A refusal has been shown by then.
 */
export function send(change) {
  lastAt = Math.max(Date.now(), lastAt + 1);
  /** @type {Letter} */
  const letter = { ...change, key: place.key, at: lastAt };
  queue.push(letter);
  /** @type {Promise<Answer>} */
  const answered = new Promise((resolve) => senders.set(letter.id, resolve));
  if (!letter.now && keep(letter)) shared.add(letter.id);
  else letter.shown = false;
  work();
  if (queue[0].waited) markWaiting([letter]);
  else setTimeout(() => markWaiting([letter]), PROMPT_MS);
  changed();
  return answered;
}

/** Takes up what a closed tab has left behind, and tries at once. */
export function resume() {
  for (const letter of kept(place.key)) {
    if (queue.concat(refused).some(({ id }) => id === letter.id)) continue;
    const courier = couriers[letter.kind];
    if (letter.refusal) refused.push(letter);
    else if (!courier || letter.scope !== courier.scope) continue;
    else queue.push({ ...letter, waited: true });
    shared.add(letter.id);
  }
  resumed += 1;
  hurry();
  work();
  changed();
}

/** @param {string} key that no longer works @param {string} why */
export function giveUp(key, why) {
  refused = kept(key).map((letter) => ({ ...letter, load: null, refusal: letter.refusal || why }));
  refused.forEach(keep);
  changed();
}

async function work() {
  if (sending) return;
  sending = true;
  let tries = 0;
  while (queue.length) {
    const letter = queue[0];
    const before = resumed;
    const answer = await attempt(letter, tries);
    tries = answer ? 0 : tries + 1;
    if (answer) settle(letter, answer);
    else await waitToRetry(resumed === before);
  }
  sending = false;
}

/** @param {Letter} letter @param {number} tries @returns {Promise<Answer | null> | Answer} */
function attempt(letter, tries) {
  if (shared.has(letter.id) && !isKept(letter)) return { elsewhere: true };
  if (Date.now() - letter.at > STALE_MS) return { error: { code: "too_old", message: wording("tooOld") } };
  return couriers[letter.kind].deliver(letter, tries);
}

/** @param {boolean} patiently unless the connection has come back meanwhile */
function waitToRetry(patiently) {
  for (const letter of queue.filter(({ now }) => now)) {
    letter.waited = true;
    settle(letter, { error: { code: "no_answer", message: wording("noAnswer") } });
  }
  markWaiting(queue);
  if (queue.some(({ unsaved }) => unsaved)) changed();
  return new Promise((retry) => {
    hurry = () => retry(null);
    if (patiently && queue.length) setTimeout(hurry, RETRY_MS);
    else hurry();
  });
}

/** @param {Letter} letter @param {Answer} answer */
function settle(letter, answer) {
  queue.splice(queue.indexOf(letter), 1);
  shared.delete(letter.id);
  // Trying the same again has the same id, and outdates what was said of the last try.
  refused = refused.filter(({ id }) => id !== letter.id);
  if (answer.error && (letter.waited || letter.shown)) {
    refused.push(Object.assign(letter, { refusal: answer.error.message }));
    keep({ ...letter, load: null });
  } else if (!answer.elsewhere) {
    throwAway(letter);
    if (answer.error) toast(answer.error.message);
  }
  const sender = senders.get(letter.id);
  senders.delete(letter.id);
  if (sender) sender(answer);
  const { delivered } = couriers[letter.kind];
  // A page's own listener must not be able to stop the outbox.
  Promise.resolve()
    .then(() => delivered && delivered(letter, answer))
    .finally(changed);
}

/** @param {Letter[]} letters */
function markWaiting(letters) {
  const fresh = letters.filter((letter) => queue.includes(letter) && !letter.waited && !letter.now);
  for (const letter of fresh) letter.waited = true;
  if (fresh.length) changed();
}

/** @param {Letter[]} letters */
function markRead(letters) {
  refused = refused.filter((letter) => !letters.includes(letter));
  letters.forEach(throwAway);
  changed();
}

function changed() {
  showTray(
    queue.filter(({ waited, shown }) => waited && !shown),
    refused,
    markRead,
  );
  for (const watcher of watchers) watcher();
}
