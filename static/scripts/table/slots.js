// Gives the elements that have a data-slot their look. Nothing is made or parsed, and only what
// differs is touched, so that a browser has little to style and paint.

/**
 * @typedef {object} Setting
 * @property {string} [classes]
 * @property {string} [text]
 * @property {string} [label]
 * @property {boolean} [covered] it lies ready under another, and is kept from screen readers
 * @property {string[]} [holds] the names of its children, which come from its part's data-stock
 * @property {Record<string, any>[]} [sends] a button's commands
 * @property {string} [says] its name while it waits
 * @property {string} [why] a button cannot be used now
 *
 * @typedef {Record<string, Setting>} Look
 */

/** @type {[HTMLElement, string][]} */
let slots = [];

/** After a redraw, which may have made new ones. */
export function findSlots() {
  const found = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-slot]"));
  slots = Array.from(found, (element) => [element, String(element.dataset.slot)]);
}

/** @param {Look} look */
export function show(look) {
  for (const [element, name] of slots) {
    const setting = look[name];
    if (element.hidden === !!setting) element.hidden = !setting;
    if (element.localName === "button") offer(element, setting || {});
    if (!setting) continue;
    const { classes, text, holds, covered } = setting;
    if (classes && element.className !== classes) element.className = classes;
    if (text !== undefined) write(element, text);
    if (covered !== undefined) set(element, "aria-hidden", covered ? "true" : "");
    if (holds) hold(element, holds);
  }
}

/** @param {Element} element @param {string} text goes into the node that is there, which keeps its box */
function write(element, text) {
  const node = element.firstChild;
  if (!node) element.textContent = text;
  else if (node.nodeValue !== text) node.nodeValue = text;
}

/** @param {HTMLElement} button @param {Setting} setting */
function offer(button, { sends, says, why, label }) {
  set(button, "data-move", sends && sends[0].type);
  set(button, "data-command", sends && JSON.stringify(sends.length > 1 ? sends : sends[0]));
  set(button, "data-says", says);
  set(button, "data-why", why);
  set(button, "aria-disabled", why && "true");
  set(button, "aria-label", label);
}

/** @param {Element} element @param {string} name @param {string | undefined} value */
function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Element} holder @param {string[]} names */
function hold(holder, names) {
  const held = Array.from(holder.children);
  if (String(held.map((piece) => piece.getAttribute("data-piece"))) === String(names)) return;
  const part = /** @type {Element} */ (holder.closest("[data-part]"));
  const pieces = names.map((name) => /** @type {Element} */ (part.querySelector(`[data-piece="${name}"]`))).filter(Boolean);
  /** @type {Element} */ (part.querySelector("[data-stock]")).append(...held.filter((piece) => !pieces.includes(piece)));
  pieces.forEach((piece, index) => {
    if (holder.children[index] !== piece) holder.insertBefore(piece, holder.children[index] || null);
  });
}
