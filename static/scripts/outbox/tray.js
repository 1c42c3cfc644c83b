// Shows what waits, and what was refused after waiting. All wording comes from outbox.html.

/** @typedef {import("./outbox.js").Letter} Letter */

const NAMED_AT_MOST = 4;
const tray = /** @type {HTMLElement} */ (document.getElementById("outbox"));
const waitingLine = inside(tray, ".outbox-waiting");
const refusals = inside(tray, ".outbox-refusals");
const blank = /** @type {HTMLTemplateElement} */ (inside(tray, "template"));
/** @type {Map<string, Element>} */
const notes = new Map();

/** @param {"noAnswer" | "tooOld" | "tooBig" | "blocked" | "alreadyWaiting" | "offline"} name */
export function wording(name) {
  return String(tray.dataset[name]);
}

/**
 * @param {Letter[]} waiting
 * @param {Letter[]} refused
 * @param {(letters: Letter[]) => void} markRead
 */
export function showTray(waiting, refused, markRead) {
  if (waiting.length || !waitingLine.hidden) {
    const newest = waiting.slice(-NAMED_AT_MOST).reverse();
    waitingLine.hidden = !waiting.length;
    inside(waitingLine, ".outbox-count").textContent = String(waiting.length);
    inside(waitingLine, "bdi").textContent = newest.map(({ says }) => says).join(" · ");
  }
  const lists = inLists(refused);
  for (const [ids, note] of notes) {
    if (lists.has(ids)) continue;
    note.remove();
    notes.delete(ids);
  }
  for (const [ids, letters] of lists) {
    if (notes.has(ids)) continue;
    const note = /** @type {Element} */ (inside(blank.content, ".notice").cloneNode(true));
    inside(note, "bdi").textContent = letters.map(({ says }) => says).join(" · ");
    inside(note, ".outbox-why").textContent = String(letters[0].refusal);
    inside(note, "button").addEventListener("click", () => markRead(letters));
    notes.set(ids, refusals.appendChild(note));
  }
}

/**
 * A table's taps that were refused for one reason make one list. Any other change stands alone.
 * @param {Letter[]} refused
 * @returns {Map<string, Letter[]>} by their ids
 */
function inLists(refused) {
  const lists = refused.map((letter) =>
    letter.shown ? refused.filter(({ shown, refusal }) => shown && refusal === letter.refusal) : [letter],
  );
  return new Map(lists.map((letters) => [letters.map(({ id }) => id).join(), letters]));
}

/** @param {ParentNode} parent @param {string} selector */
function inside(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
