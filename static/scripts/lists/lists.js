// Sends a pasted or chosen guest list to be read, and shows its preview in place of the box.
// The server keeps no list, so each choice in the preview sends it again.
import { byId, on } from "../elements.js";
import { ask } from "../requests.js";
import { slot } from "../slot.js";
import { clearToast } from "../toast.js";
import { recount, remember, restore } from "./corrections.js";

/** @typedef {{name: string, row?: string, column?: number, earlier?: boolean}} Added */
/**
 * @typedef {object} Choices As `kiosk/roster/choices.py` has them.
 * @property {Record<string, string>} answers
 * @property {Record<string, string>} columns
 * @property {Record<string, boolean>} sheets
 * @property {Added[]} added
 */

const PARTY_FILE_SIGNS = 16;
const preview = slot("guests-preview");
const problem = slot("guests-problem");
/** @type {File | string} */
let list = "";
/** @type {Choices} */
let choices = { answers: {}, columns: {}, sheets: {}, added: [] };
/** @type {string} The choices that the preview shows, as JSON. */
let shown = "";
let readings = 0;

/** @param {File | string} next What the host said of kids and headings still holds for it. */
function start(next) {
  if (next !== list) {
    const stays = (/** @type {Added} */ kid) => !kid.row || (typeof next === "string" && next.includes(kid.name));
    const headed = Object.entries(choices.columns).filter(([key]) => !key.startsWith("#"));
    const added = choices.added.filter(stays).map((kid) => Object.assign(kid, { earlier: true }));
    // An edited paste is still the same list, but another file is not.
    const answers = typeof next === "string" && typeof list === "string" ? choices.answers : {};
    choices = { answers, columns: {}, sheets: {}, added };
    for (const [key, meaning] of headed) choices.columns[key] = meaning;
  }
  list = next;
  read();
}

async function read() {
  const box = byId("guests-paste");
  const isFile = list instanceof File;
  let content = new Blob([list]);
  if (list instanceof File && list.name.endsWith(".mana")) content = list.slice(0, PARTY_FILE_SIGNS);
  if (content.size > Number(box.dataset.mostBytes)) return explain(String(box.dataset.tooBig));
  const query = new URLSearchParams({ party: String(box.dataset.party) });
  if (isFile) query.set("file", "yes");
  const reading = ++readings;
  const asked = JSON.stringify(choices);
  showBusy(true);
  const answer = await ask(`${box.dataset.asks}?${query}`, new Blob([asked, "\n", content]));
  if (reading !== readings) return;
  showBusy(false);
  if (!answer) {
    // A preview that does not show the last choice must not be stored as if it did.
    if (isOpen()) choices = JSON.parse(shown);
    return explain(String(byId("toast").textContent));
  }
  const isPreview = answer.html.includes('id="guests-preview-title"');
  problem.show(isPreview ? "" : answer.html);
  if (isPreview) show(answer.html);
  shown = asked;
}

/** @param {string} html */
function show(html) {
  const wasOpen = isOpen();
  const focused = document.activeElement ? document.activeElement.id : "";
  const { scrollTop, scrollLeft } = byId("guests-paper") || { scrollTop: 0, scrollLeft: 0 };
  const typed = wasOpen ? byId("guests-another").value : "";
  const top = wasOpen ? scrollY : 0;
  preview.show(html);
  restore(preview.element);
  recount(preview.element);
  showStep();
  byId("guests-another").value = typed;
  if (byId("guests-paper")) byId("guests-paper").scrollTo(wasOpen ? scrollLeft : towardsTheNames(), scrollTop);
  ((wasOpen && byId(focused)) || byId("guests-preview-title")).focus({ preventScroll: true });
  scrollTo(0, top);
  if (!isAtPreview()) history.pushState({ preview: true }, "");
}

/** How far to scroll a wide table, whose names may stand behind a dozen other columns. */
function towardsTheNames() {
  const paper = byId("guests-paper").getBoundingClientRect();
  const mark = preview.element.querySelector("td > [data-kid], td > mark");
  const name = mark && mark.getBoundingClientRect();
  return name && name.right > paper.right ? name.left - paper.left - paper.width / 4 : 0;
}

/** @param {boolean} isBusy Nothing can be stored while a choice is on its way. */
function showBusy(isBusy) {
  byId("guests-read").classList.toggle("is-pending", isBusy);
  for (const button of Array.from(preview.element.querySelectorAll("[data-api]"))) {
    button.toggleAttribute("disabled", isBusy);
  }
}

/** @param {string} cause It stays beside the box, as a toast would be gone before it is mended. */
function explain(cause) {
  clearToast();
  back();
  const notice = /** @type {HTMLTemplateElement} */ (document.querySelector("#guests-notice"));
  problem.show(notice.innerHTML);
  /** @type {Element} */ (problem.element.querySelector(".notice-body")).textContent = cause;
}

function back() {
  readings += 1;
  showBusy(false);
  preview.show("");
  showStep();
  byId("guests-text").focus();
}

/** The preview has a place of its own in the history, so the browser's Back leads to the box. */
function isAtPreview() {
  return !!history.state && !!history.state.preview;
}

function isOpen() {
  return !!preview.element.firstChild;
}

function showStep() {
  if (byId("guests-paste")) byId("guests-paste").hidden = isOpen();
}

/** @param {FileList | null} files */
function readFile(files) {
  if (files && files.length) start(files[0]);
}

/** @param {string} choice @param {unknown} value */
function choose(choice, value) {
  Object.assign(choices, { [choice]: value });
  read();
}

/** @param {Added} kid */
function add(kid) {
  const isSlip = choices.added.some((other) => !!kid.row && JSON.stringify(other) === JSON.stringify(kid));
  if (kid.name && !isSlip) choose("added", [...choices.added, kid]);
}

function addTyped() {
  const name = byId("guests-another").value.trim();
  byId("guests-another").value = "";
  add({ name });
}

/** @param {HTMLElement} word */
function tapWord(word) {
  if (word.dataset.kid) {
    return /** @type {HTMLElement} */ (document.getElementsByName(`rows.${word.dataset.kid}.keep`)[0]).click();
  }
  const { row } = /** @type {HTMLElement} */ (word.closest("[data-row]")).dataset;
  const cell = word.closest("td");
  word.setAttribute("aria-pressed", "true");
  add({ name: String(word.textContent), row, column: cell ? Number(cell.dataset.at) : 0 });
}

/** @param {string | undefined} key @param {string} meaning */
function giveMeaning(key, meaning) {
  choices.columns[String(key)] = meaning;
  read();
}

/** @param {HTMLElement} control @param {string} value */
function giveAnswer(control, value) {
  const question = /** @type {HTMLElement} */ (control.closest("[data-question]"));
  for (const button of Array.from(question.querySelectorAll("[data-answer]"))) {
    button.setAttribute("aria-pressed", String(button === control));
  }
  choices.answers[String(question.dataset.question)] = value;
  read();
}

// With an empty box, the button leads on to the file that the host has come back from.
on("click", "#guests-read", () => start(byId("guests-text").value || (list instanceof File ? list : "")));
on("change", "#guests-file", () => {
  readFile(byId("guests-file").files);
  byId("guests-file").value = ""; // so that the same file can be chosen again once it is mended
});
on("dragover", "#guests-paste", (_box, event) => event.preventDefault());
on("drop", "#guests-paste", (_box, event) => {
  const dropped = /** @type {DragEvent} */ (event).dataTransfer;
  if (!dropped || !dropped.files.length) return;
  event.preventDefault();
  readFile(dropped.files);
});
on("click", "#guests-back", () => history.back());
addEventListener("popstate", () => (isAtPreview() && list ? read() : back()));
on("click", "[data-answer]", (button) => giveAnswer(button, String(button.dataset.answer)));
on("change", "[data-answer-name]", (box) => giveAnswer(box, byId(box.id).value.trim()));
on("click", "[data-answer-all]", (button) => {
  for (const key of JSON.parse(String(button.dataset.answerAll))) choices.answers[key] = String(button.getAttribute("value"));
  read();
});
on("click", "[data-to-questions]", () => {
  /** @type {Element} */ (preview.element.querySelector(".guests-ask:not(.guests-answered)")).scrollIntoView();
});
on("click", "#guests-paper button", tapWord);
on("click", "#guests-shape", (button) => choose("shape", button.dataset.shape));
on("change", "[data-column]", (control) => {
  const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
  giveMeaning(control.dataset.column, type === "checkbox" && !checked ? String(control.dataset.unticked) : value);
});
on("change", "[data-choice]", (control) => choose(String(control.dataset.choice), byId(control.id).value));
on("change", "[data-sheet]", (control) => {
  const { checked, value } = /** @type {HTMLInputElement} */ (control);
  choices.sheets[value] = checked;
  read();
});
// Leaving the box adds the kid too, so that a name that was typed is never left behind.
on("change", "#guests-another", addTyped);
on("click", "#guests-add", () => byId("guests-another").focus());
on("keydown", "#guests-another", (_box, event) => {
  if (/** @type {KeyboardEvent} */ (event).key === "Enter") addTyped();
});
on("input", "[data-key] input", (control) => remember(/** @type {HTMLInputElement} */ (control)));
on("change", "[data-key] input", (control) => {
  remember(/** @type {HTMLInputElement} */ (control));
  recount(preview.element);
});
// Enter ends the correction of a name. It must not store the list.
on("submit", "#guests-store", (_form, event) => event.preventDefault());
document.addEventListener("drawn", showStep);
