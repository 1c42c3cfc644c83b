// When a redraw takes away the button that had the focus, its successor gets it.

export function startFocus() {
  /** @type {HTMLElement | null} */
  let held = null;
  let byKeyboard = false;

  document.addEventListener("keydown", () => {
    byKeyboard = true;
  });
  for (const type of ["mousedown", "touchstart"]) {
    document.addEventListener(type, () => {
      byKeyboard = false;
    });
  }
  document.addEventListener("focusin", (event) => {
    held = /** @type {HTMLElement} */ (event.target);
  });
  document.addEventListener("drawn", () => {
    // A redraw may turn one button into another, which then has the focus.
    if (!byKeyboard || !held || (isShown(held) && held === document.activeElement)) return;
    const same = document.getElementById(held.dataset.focusAfter || held.id);
    const others = document.querySelectorAll("[data-main][data-move], [data-main][data-api], #deal, .table-target");
    const successor = [same, ...others].find(isShown);
    if (successor) /** @type {HTMLElement} */ (successor).focus();
  });
}

/** @param {Element | null} element */
function isShown(element) {
  return !!element && element.isConnected && !element.closest("[hidden]");
}
