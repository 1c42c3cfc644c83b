// Keeps a passed tablet from showing a player's secrets to whoever holds it next.

/** Nobody hands a tablet over faster, so an earlier tap is still the last player's. */
const PASSING_MS = 1200;
const root = document.documentElement;
let shownLink = "";
let timer = 0;

function wayOn() {
  return /** @type {HTMLAnchorElement | null} */ (document.querySelector("a[data-way-on]"));
}

/** The styles keep the link from any tap until the root says that the tablet has been passed. */
function waitForPassing() {
  delete root.dataset.passed;
  window.clearTimeout(timer);
  timer = window.setTimeout(() => {
    root.dataset.passed = "";
  }, PASSING_MS);
}

function noticeCover() {
  const link = wayOn();
  const href = link ? link.href : "";
  if (href !== shownLink) waitForPassing();
  shownLink = href;
}

/** @param {MouseEvent} event */
function tap(event) {
  const link = wayOn();
  const isOnLink = link !== null && link.contains(/** @type {Node} */ (event.target));
  if (isOnLink) event.preventDefault();
  if (!("passed" in root.dataset)) waitForPassing(); // a drumming finger never gets through
  else if (isOnLink) location.replace(link.href);
}

// The socket has the spell already. Without it in the history, Back and Reload find the cover.
const address = new URL(location.href);
address.searchParams.delete("spell");
history.replaceState(null, "", address.href);

// Back may bring the page itself back, as it was left.
window.addEventListener("pagehide", () => {
  root.style.visibility = "hidden";
});
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.addEventListener("click", tap);
document.addEventListener("drawn", noticeCover);
noticeCover();
