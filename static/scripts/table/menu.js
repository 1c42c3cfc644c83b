// The grown-ups' menu, which a finger opens only by holding, and the other sheets.
import { byId } from "../elements.js";
import { clearToast, toast } from "../toast.js";
import { isOutOfTouch } from "./scene.js";

const HOLD_MS = 700;
const root = document.documentElement;

export function startMenu() {
  openByHolding();
  closeSheets();
  fillCorrection();
  refuseWhatNeedsTheLaptop();
}

function openByHolding() {
  let timer = 0;
  let openedByThisPress = false;

  /** @param {Event} event */
  function press(event) {
    release();
    openedByThisPress = false;
    const menu = menuOf(event);
    if (!menu || menu.open) return;
    root.dataset.holding = "";
    timer = window.setTimeout(() => {
      openedByThisPress = true;
      menu.open = true;
      clearToast();
    }, HOLD_MS);
  }

  function release() {
    window.clearTimeout(timer);
    delete root.dataset.holding;
  }

  for (const type of ["mousedown", "touchstart"]) document.addEventListener(type, press);
  for (const type of ["mouseup", "touchend", "touchcancel"])
    document.addEventListener(type, release);
  // The lifting finger would otherwise be a tap on the backdrop, and close the menu again.
  document.addEventListener("touchend", (event) => {
    if (openedByThisPress && event.cancelable) event.preventDefault();
  });
  document.addEventListener("click", (event) => {
    const menu = menuOf(event);
    const byKeyboard = event.detail === 0;
    if (!menu || byKeyboard || (menu.open && !openedByThisPress)) return;
    event.preventDefault();
    if (!menu.open) toast(menu.dataset.hint || "");
  });
}

/** @param {Event} event */
function menuOf(event) {
  const summary = /** @type {Element} */ (event.target).closest("#menu > summary");
  return summary && /** @type {HTMLDetailsElement} */ (summary.parentElement);
}

function closeSheets() {
  const openSheet = () => document.querySelector(".popover[open]");

  function close() {
    const sheet = openSheet();
    if (!sheet) return;
    sheet.removeAttribute("open");
    /** @type {HTMLElement} */ (sheet.firstElementChild).focus();
  }

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });
  document.addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).closest("[data-close]")) close();
  });
  document.addEventListener("answered", (event) => {
    if (/** @type {Element} */ (event.target).id === "save-cones") close();
  });
  // The focus must never be hidden behind a sheet.
  document.addEventListener("focusin", (event) => {
    const sheet = openSheet();
    if (sheet && !sheet.contains(/** @type {Node} */ (event.target))) sheet.removeAttribute("open");
  });
}

/** Ticks the chosen kid's cones, and again whenever their tally changes. */
function fillCorrection() {
  let filled = "";

  function fill() {
    const form = document.getElementById("correction");
    const kid = form && /** @type {HTMLOptionElement} */ (form.querySelector("option:checked"));
    if (!form || !kid) return;
    const cones = kid.dataset.cones || "";
    /** @type {HTMLFieldSetElement} */ (form.querySelector("fieldset")).disabled = !kid.value;
    const save = byId("save-cones");
    const command = JSON.parse(String(save.dataset.commands))[String(kid.dataset.table)];
    if (command) save.dataset.command = JSON.stringify(command);
    if (filled === `${kid.value} ${cones}`) return;
    filled = `${kid.value} ${cones}`;
    for (const box of form.querySelectorAll("input")) box.checked = cones.includes(box.value);
  }

  document.addEventListener("change", fill);
  document.addEventListener("patched", fill);
}

/** A correction overwrites the laptop's latest tally, and a link would leave the round for no page. */
function refuseWhatNeedsTheLaptop() {
  document.addEventListener("click", (event) => {
    if (!isOutOfTouch() || !(/** @type {Element} */ (event.target).closest("#save-cones, a[href]"))) return;
    event.preventDefault();
    event.stopPropagation();
    toast(String(/** @type {HTMLElement} */ (document.querySelector(".table")).dataset.offline));
  }, true);
}
