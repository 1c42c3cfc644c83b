// A finger on a move's button. A browser shows `:active` only once it knows that the finger will
// not scroll, and clicks only after acting out a mouse. Nothing scrolls here, so the press shows as
// the finger lands, and counts as it lifts.
import { endBusy, startBusy } from "../busy.js";
import { on } from "../elements.js";
import { clickUnshielded, turnsAway } from "../moves.js";

const REQUEST_PAUSE_MS = 1200;
/** A finger that has slid further than this has changed its mind. */
const SLOP_PX = 24;

export function startPress() {
  /** @type {{button: Element, x: number, y: number} | null} */
  let press = null;

  function letGo() {
    if (press) press.button.classList.remove("is-pressed");
    press = null;
  }

  /** @param {TouchEvent} event */
  function land(event) {
    letGo();
    const button = /** @type {Element} */ (event.target).closest("[data-move], [data-why]");
    // A sheet does scroll, and a second finger makes no tap.
    if (!button || button.closest(".popover-sheet") || event.touches.length > 1 || !event.cancelable) return;
    // The second half of a double tap neither moves, nor wakes a mage who has just fallen asleep.
    if (turnsAway()) return event.preventDefault();
    if (!button.hasAttribute("data-move")) return;
    // Else the browser looks for a gesture too, and restyles the page to find what it is on.
    event.preventDefault();
    press = { button, x: event.touches[0].clientX, y: event.touches[0].clientY };
    requestAnimationFrame(showPress);
  }

  /** In the same frame either way, but a quick tap is sent without a restyling before it. */
  function showPress() {
    if (press) press.button.classList.add("is-pressed");
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    if (!press) return;
    const { button, x, y } = press;
    const { clientX, clientY } = event.changedTouches[0];
    letGo();
    if (Math.hypot(clientX - x, clientY - y) <= SLOP_PX) clickUnshielded(button);
  }

  document.addEventListener("touchstart", land, { passive: false });
  document.addEventListener("touchend", lift);
  document.addEventListener("touchcancel", letGo);
  // A request has no guard of its own against the second half of a double tap, as a move has.
  on("click", "[data-api][data-pause]", () => {
    startBusy(true);
    setTimeout(endBusy, REQUEST_PAUSE_MS);
  });
}
