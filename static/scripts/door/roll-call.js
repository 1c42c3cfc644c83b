// Counts the ticks on this phone, so that the count is true with no connection too. Rows move only
// when this volunteer asks, since another phone's tick must not put the next kid under their finger.
import { byId, on } from "../elements.js";

/** @type {Set<string>} The kids who were ticked when "Only the missing" was tapped. */
let putAway = new Set();

/** @param {ParentNode} within */
function ticksIn(within) {
  return /** @type {HTMLInputElement[]} */ (Array.from(within.querySelectorAll("[name=ticked]")));
}

function count() {
  if (!byId("roll-missing")) return;
  const ticks = ticksIn(document);
  const missing = ticks.filter((tick) => !tick.checked).length;
  byId("roll-missing").hidden = !missing;
  byId("roll-complete").hidden = !!missing;
  /** @type {Element} */ (byId("roll-missing").firstElementChild).textContent = String(missing);
  for (const group of Array.from(document.querySelectorAll(".roll-group"))) {
    const tally = /** @type {Element} */ (group.querySelector(".roll-tally"));
    tally.textContent = String(ticksIn(group).filter((tick) => tick.checked).length);
  }
  for (const tick of ticks) {
    if (!tick.checked) putAway.delete(tick.id);
    /** @type {HTMLElement} */ (tick.form).hidden = putAway.has(tick.id);
  }
}

on("click", "#roll-tidy, #roll-all", (button) => {
  putAway = new Set(button.id === "roll-tidy" ? ticksIn(document).map((tick) => tick.id) : []);
  count();
});
document.addEventListener("change", count);
document.addEventListener("drawn", count);
// A refused tick resets its form, which tells of that before it is done.
document.addEventListener("reset", () => setTimeout(count));
