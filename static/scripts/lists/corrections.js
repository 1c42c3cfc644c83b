// What the host has ticked and typed, kept across every new reading of the list.

/** @type {Map<string, string | boolean>} By the kid's key and the field's name. */
const corrections = new Map();

/** @param {HTMLInputElement} control */
function keyOf(control) {
  const kid = /** @type {HTMLElement} */ (control.closest("[data-key]"));
  return `${kid.dataset.key} ${control.name.split(".").pop()}`;
}

/** @param {HTMLInputElement} control */
export function remember(control) {
  corrections.set(keyOf(control), control.type === "checkbox" ? control.checked : control.value);
}

/** @param {Element} preview */
export function restore(preview) {
  if (!corrections.size) return;
  for (const control of Array.from(preview.querySelectorAll("[data-key] input:not([type=hidden])"))) {
    const input = /** @type {HTMLInputElement} */ (control);
    const kept = corrections.get(keyOf(input));
    if (kept === undefined) continue;
    if (input.type === "checkbox") input.checked = kept === true;
    else input.value = String(kept);
  }
}

/** Brings the counts and the source's marks in line with the ticks. @param {Element} preview */
export function recount(preview) {
  /** @type {Set<string>} */
  const ticked = new Set();
  for (const row of Array.from(preview.querySelectorAll(".guests-row"))) {
    const keep = /** @type {HTMLInputElement} */ (row.querySelector("[name$='.keep']"));
    for (const control of Array.from(row.querySelectorAll("[required]"))) {
      /** @type {HTMLInputElement} */ (control).disabled = !keep.checked;
    }
    row.classList.toggle("guests-kept", keep.checked);
    if (keep.checked) ticked.add(keep.name.split(".")[1]);
  }
  for (const mark of Array.from(preview.querySelectorAll("[data-kid]"))) {
    const pressed = String(ticked.has(String(mark.getAttribute("data-kid"))));
    if (mark.getAttribute("aria-pressed") !== pressed) mark.setAttribute("aria-pressed", pressed);
  }
  const removing = preview.querySelectorAll("[name^='remove.']:checked").length;
  const leaving = /** @type {HTMLElement} */ (preview.querySelector("#guests-leaving"));
  leaving.hidden = !removing;
  /** @type {Element} */ (leaving.lastElementChild).textContent = String(removing);
  /** @type {Element} */ (preview.querySelector("#guests-count")).textContent = String(ticked.size);
}
