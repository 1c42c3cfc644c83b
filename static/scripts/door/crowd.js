// The guest list of the door and the host: its search, and the card of the kid who was tapped.
import { byId, on } from "../elements.js";
import { ask } from "../requests.js";
import { slot } from "../slot.js";
import { filterCrowd, learnNames } from "./search.js";
import { settle } from "./settling.js";

const card = slot("crowd-card");
let whole = false;
/** @type {{kid: string, justIn: boolean, fetching?: boolean} | null} */
let open = null;
/** Counts taps and letters, so that an answer which waited for the Wi-Fi interrupts nothing. */
let doings = 0;
/** The question about a walk-in that this device typed, until it has been drawn. */
let asked = "";

/**
 * @param {string} kid
 * @param {boolean} justIn
 */
function openCard(kid, justIn) {
  open = { kid, justIn };
  settle();
  card.show("");
  if (justIn) clearSearch();
  fetchCard();
}

async function fetchCard() {
  const wanted = open;
  if (!wanted || wanted.fetching) return;
  const before = revisionOf("#crowd-revision");
  const route = String(byId("crowd").dataset.card).replace(/KID(?=\/card)/, wanted.kid);
  wanted.fetching = true;
  const answer = await ask(wanted.justIn ? `${route}?just_in` : route);
  wanted.fetching = false;
  if (!answer || open !== wanted) return;
  if (card.element.firstChild) card.update(answer.html);
  else showSheet(answer.html);
  if (revisionOf("#crowd-revision") !== before) refreshCard();
}

function refreshCard() {
  if (revisionOf(".crowd-card") !== revisionOf("#crowd-revision")) fetchCard();
}

/** @param {string} selector of something that was drawn at one revision of the party */
function revisionOf(selector) {
  const drawn = document.querySelector(selector);
  return drawn && drawn.getAttribute("data-revision");
}

/** @param {string} html */
function showSheet(html) {
  card.show(html);
  const sheet = /** @type {HTMLElement} */ (card.element.querySelector("section"));
  sheet.focus({ preventScroll: true });
  const { top } = sheet.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) scrollTo(0, 0);
  settle();
}

function closeCard() {
  open = null;
  card.show("");
}

function clearSearch() {
  byId("crowd-search").value = byId("crowd-new-name").value = "";
  filterCrowd(whole);
}

function backToList() {
  const tile = open && byId(`kid-${open.kid}`);
  const next = tile && open && !open.justIn && !tile.hidden ? tile : byId("crowd-search");
  closeCard();
  settle();
  next.focus();
}

function showQuestion() {
  const question = asked && byId(`arrival-${asked}`);
  if (!question) return;
  asked = "";
  closeCard();
  byId("crowd-arrivals").setAttribute("open", "");
  question.scrollIntoView({ block: "nearest" });
  settle();
}

document.addEventListener("drawn", () => {
  // The list is gone once its party is forgotten, and the page is about to reload.
  if (!byId("crowd")) return;
  filterCrowd(whole);
  if (open && !byId(`kid-${open.kid}`) && card.element.firstChild) closeCard();
  refreshCard();
  showQuestion();
});
on("answered", "#crowd-walk-in", (_form, event) => {
  asked = /** @type {CustomEvent} */ (event).detail.asks || asked;
  showQuestion();
});
on("input", "#crowd-search", () => {
  doings += 1;
  whole = false;
  closeCard();
  filterCrowd(whole);
  if (byId("crowd").getBoundingClientRect().top < 0) scrollTo(0, 0);
  byId("crowd-new-name").value = byId("crowd-search").value.replace(/(^|\s)\S/g, (start) => start.toUpperCase());
});
on("keydown", "#crowd-search", (_box, event) => {
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter" || !byId("crowd-search").value) return;
  const sure = filterCrowd(whole);
  if (sure.length === 1) sure[0].click();
});
on("keydown", ".crowd-card", (_card, event) => {
  if (/** @type {KeyboardEvent} */ (event).key === "Escape") backToList();
});
on("change", "[name=crowd-shown]", () => filterCrowd(whole));
on("click", "#crowd-more", () => {
  whole = true;
  filterCrowd(whole);
});
on("click", "[data-closes-card]", backToList);
on("click", "[data-kid]:not([data-api])", (tile) => {
  doings += 1;
  openCard(String(tile.dataset.kid), false);
});
on("click", "[data-kid][data-api], button[data-opens-card]", awaitCheckIn);
on("submit", "form[data-opens-card]", awaitCheckIn);
// With its socket up, the page hears of the change by itself.
on("answered", ".crowd-card", () => document.documentElement.dataset.link === "offline" && fetchCard());

/** @param {HTMLElement} source It may have left the page by the time that the answer comes. */
function awaitCheckIn(source) {
  const doing = ++doings;
  /** @param {Event} event */
  function answered(event) {
    const { id } = /** @type {CustomEvent} */ (event).detail;
    if (!id || doing !== doings) return;
    const list = byId("crowd-arrivals");
    if (list && source.closest("[id^=arrival-]")) list.removeAttribute("open");
    openCard(id, true);
  }
  source.addEventListener("answered", answered, { once: true });
}

filterCrowd(whole);
setTimeout(learnNames);
