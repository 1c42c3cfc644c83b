// Shows a pretend job one scene at a time. A scene ends when each of its `data-step`s is done: a
// button by a tap, and a field by typing the attribute's value.
import { on } from "../elements.js";

const LOOK_MS = 500; // at the last tick, before the scene goes

let current = 0;

/** @param {string} selector @param {ParentNode} [parent] */
const all = (selector, parent = document) => /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll(selector)));

function show() {
  all("[data-scene]").forEach((scene, place) => {
    scene.hidden = place !== current;
  });
}

/** @param {HTMLElement} step */
function finish(step) {
  if (step.classList.contains("tile-done")) return;
  step.classList.add("tile-done");
  const scenes = all("[data-scene]");
  const place = scenes.findIndex((scene) => scene.contains(step));
  if (all("[data-step]:not(.tile-done)", scenes[place]).length) return;
  setTimeout(() => {
    current = place + 1;
    show();
    all("[data-step], #learnt", scenes[current])[0].focus();
  }, LOOK_MS);
}

on("click", "button[data-step]", finish);
on("input", "input[data-step]", (field) => {
  const typed = /** @type {HTMLInputElement} */ (field).value.trim().toLowerCase();
  if (typed.startsWith(String(field.dataset.step).toLowerCase())) finish(field);
});
document.addEventListener("drawn", show);
