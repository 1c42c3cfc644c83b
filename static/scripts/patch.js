// Patches redrawn parts into the page, which keeps its focus, scroll and unsent choices.
// `document` then gets the event `patched`, for a script that draws too, and after it `drawn`.
import { redraw } from "./redraw.js";

/** @typedef {{parts: Record<string, string>, title: string, live: boolean}} Redrawing */

/** @type {Redrawing[] | null} */
let held = null;

/** @param {Redrawing} redrawing `live` is false for catching up, when no cue may sound. */
export function patch(redrawing) {
  if (held) held.push(redrawing);
  else draw(redrawing);
}

/** @param {number} milliseconds for which the page has something more pressing to paint */
export function holdPatches(milliseconds) {
  if (held) return;
  const redrawings = /** @type {Redrawing[]} */ ([]);
  held = redrawings;
  setTimeout(() => {
    held = null;
    redrawings.forEach(draw);
  }, milliseconds);
}

/** @param {Redrawing} redrawing */
function draw({ parts, title, live }) {
  for (const [path, fresh] of parsed(parts)) {
    const part = document.querySelector(`[data-part="${CSS.escape(path)}"]`);
    if (part) redraw(part, fresh);
  }
  if (title && !document.title.startsWith(`${title} ·`)) document.title = `${title} · Mana-a-Mana`;
  document.dispatchEvent(new Event("patched"));
  document.dispatchEvent(new CustomEvent("drawn", { detail: { live } }));
}

/**
 * Given text, Idiomorph would make a whole document for each part.
 * @param {Record<string, string>} parts
 * @returns {[string, Element][]}
 */
function parsed(parts) {
  const template = document.createElement("template");
  const wrapped = Object.values(parts).map((html) => `<div>${html}</div>`);
  template.innerHTML = wrapped.join("");
  return Object.keys(parts).map((path, index) => {
    const fresh = template.content.children[index];
    fresh.setAttribute("data-part", path);
    return [path, fresh];
  });
}
