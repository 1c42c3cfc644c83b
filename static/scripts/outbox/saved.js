// Keeps the outbox through a closed tab. Each letter is an item of its own, so tabs never collide.
import { onDevice } from "../storage.js";

/** @typedef {import("./outbox.js").Letter} Letter */

const PREFIX = "mana-outbox-";
/** A link that is never opened again must not leave a kid's name on the device for good. */
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** @param {Letter} letter @returns {boolean} whether storage took it */
export function keep(letter) {
  return onDevice.keep(PREFIX + letter.id, JSON.stringify(letter));
}

/** @param {Letter} letter */
export function throwAway(letter) {
  onDevice.drop(PREFIX + letter.id);
}

/** @param {Letter} letter @returns {boolean} false once any tab has had its answer */
export function isKept(letter) {
  const text = onDevice.recall(PREFIX + letter.id);
  return !!text && !JSON.parse(text).refusal;
}

/** @param {string} key @returns {Letter[]} that key's, oldest first */
export function kept(key) {
  /** @type {Letter[]} */
  const letters = onDevice.names(PREFIX).map((name) => JSON.parse(onDevice.recall(name) || "{}"));
  letters.filter(({ at }) => Date.now() - at > KEPT_MS).forEach(throwAway);
  return letters.filter((letter) => letter.key === key).sort((one, other) => one.at - other.at);
}
