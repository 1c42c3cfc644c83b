// Makes an element of the page like a freshly drawn one, and keeps what the user has done to it.
import { Idiomorph } from "../vendor/libraries.js";

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function redraw(old, fresh) {
  Idiomorph.morph(old, fresh, {
    ignoreActiveValue: isTyping(),
    callbacks: { beforeNodeMorphed: needsMorphing },
  });
}

/** Idiomorph would otherwise leave the inside of any focused button as it was. */
function isTyping() {
  const focused = document.activeElement;
  return !!focused && focused.matches("textarea, input:not([type=checkbox]):not([type=radio])");
}

/**
 * A form control that the server has not changed is left alone, with whatever was chosen in it.
 * @param {Node} old
 * @param {Node} fresh
 */
function needsMorphing(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    fresh.open = old.open;
  }
  if (old.isEqualNode(fresh)) return false;
  if (!drawnAs(old) || drawnAs(old) !== drawnAs(fresh)) return true;
  // Only its trimmings differ: a class, or an attribute that a browser's extension has left.
  copyAttributes(/** @type {Element} */ (old), /** @type {Element} */ (fresh));
  return false;
}

/** @param {Node} node @returns {string} what the server put in it, if it is a form control */
function drawnAs(node) {
  if (node instanceof HTMLInputElement) return [node.type, node.id, node.name, node.defaultValue, node.defaultChecked].join();
  const hasText = node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;
  return hasText ? [node.type, node.id, node.name, node.innerHTML].join() : "";
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) || "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
