// Everything that is not a move: a form or a button that names the route it calls.
//
//   data-api="PATCH /api/…"   on a form, or on a button, which also sends its form's fields
//   data-body='{"a": 1}'      JSON that the fields are added to
//   data-on="change"          a form that sends each field as it is changed, and that field alone
//   data-now                  never waits offline: it is answered, or says that it was not
//   data-timed                tells the register how long it waited, as `seconds_ago`
//   data-confirm="Sure?"      asks first, and never waits; only for what is hard to take back
//   data-says="Check in Ada"  its name while it waits, if its own words are not enough
//   data-about="Ada"          on anything around it: whom its words are about
//   data-then="/k/…/{id}"     where to go next, with fields of the answer filled in
//   data-clear                empties the form, once it is saved or waits
//   data-why="…"              instead of all that: a tap says why it cannot be done now
//
// A success also fires the event `answered`, whose detail is the answer.
import { withFields } from "./fields.js";
import { carry, send, waiting, watchOutbox } from "./outbox/outbox.js";
import { says } from "./outbox/says.js";
import { wording } from "./outbox/tray.js";
import { randomId } from "./place.js";
import { keepUnsent, leave } from "./reloading.js";
import { call } from "./requests.js";
import { clearToast, toast } from "./toast.js";

const FIRST_TRY_MS = 4000;
const ONLY_TRY_MS = 15000;
const LONGEST_TRY_MS = 120000;

/**
 * @typedef {import("./outbox/outbox.js").Letter} Letter
 * @typedef {{source: HTMLElement, form: HTMLFormElement | null, released?: boolean}} Origin
 */

/** @type {Map<string, Origin>} By a letter's id, for those of this visit. */
const origins = new Map();
/** The last change that got no answer, and may have counted. Sent again, it keeps its id. */
let unsure = { request: "", id: "" };
/** @type {AbortController | null} */
let impatient = null;
/** @type {Element[]} */
let marked = [];

export function startActions() {
  carry("request", { deliver, delivered });
  watchOutbox(showWaiting);
  document.addEventListener("drawn", showWaiting);
  // What was sent before the connection came back is lost, and need not be waited for.
  document.addEventListener("reconnected", () => impatient && impatient.abort());
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.api) return;
    event.preventDefault();
    if (!form.dataset.on) act(form, form);
  });
  document.addEventListener("change", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const form = control.form;
    if (form && form.dataset.on === "change" && form.reportValidity()) act(form, form, control);
  });
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = /** @type {HTMLButtonElement} */ (target.closest("button[data-api], [data-why]"));
    if (!button) return;
    event.preventDefault();
    if (button.dataset.why) toast(button.dataset.why);
    else if (!button.form || button.form.reportValidity()) act(button, button.form);
  });
}

/**
 * @param {HTMLElement} source
 * @param {HTMLFormElement | null} form
 * @param {HTMLInputElement} [changed]
 */
function act(source, form, changed) {
  const { api = "", body = "{}", confirm: question, then } = source.dataset;
  if (isBusy(source) || (question && !confirm(question))) return;
  const hasFile = !!form && !!form.querySelector("[type=file]");
  const sent = form && hasFile ? new FormData(form) : JSON.stringify(withFields(form, JSON.parse(body), changed));
  const last = requests().filter(({ load }) => load.api === api).pop();
  if (last && last.load.sent === sent) return toast(wording("alreadyWaiting"));

  const id = !hasFile && unsure.request === api + sent ? unsure.id : randomId();
  const now = hasFile || !!question || "now" in source.dataset;
  const load = { api, body: source.dataset.body, sent, then, from: location.href, timed: "timed" in source.dataset };
  origins.set(id, { source, form });
  clearToast();
  send({ id, kind: "request", says: says(changed || source, form), load, now });
}

/** @param {HTMLElement} source A second tap is a slip, until the first is seen to be waiting. */
function isBusy(source) {
  if ("leaving" in document.documentElement.dataset) return true;
  const own = requests().filter(({ id }) => (origins.get(id) || { source: null }).source === source);
  return !source.dataset.on && own.some(({ waited, load }) => !waited || load.then);
}

/** @param {Letter} letter @param {number} tries */
async function deliver({ id, at, load, now }, tries) {
  const stop = new AbortController();
  impatient = now ? null : stop;
  let patience = now ? ONLY_TRY_MS : Math.min(FIRST_TRY_MS * (1 + tries), ONLY_TRY_MS);
  if (typeof load.sent !== "string") patience = LONGEST_TRY_MS;
  const age = { seconds_ago: Math.max(0, Math.round((Date.now() - at) / 1000)) };
  const body = load.timed ? JSON.stringify({ ...JSON.parse(load.sent), ...age }) : load.sent;
  const answer = await call(load.api, { body, id, patience, stop });
  return answer && answer.error && answer.error.code === "too_fast" ? null : answer;
}

/** @param {Letter} letter @param {import("./outbox/outbox.js").Answer} answer */
function delivered({ id, load }, answer) {
  const { source = sourcesOf(load)[0], form = null, released = false } = origins.get(id) || {};
  origins.delete(id);
  if (answer.error && answer.error.code === "no_answer") unsure = { request: load.api + load.sent, id };
  else if (id === unsure.id) unsure = { request: "", id: "" };
  // A control that sends itself must never show a choice that was not saved.
  if (form && !released && (answer.error ? source.dataset.on : "clear" in source.dataset)) form.reset();
  if (source && answer.error) source.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: answer.error }));
  if (answer.error || answer.elsewhere) return;
  if (source) source.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: answer }));
  if (!load.then || load.from !== location.href) return;
  if (source && source.dataset.on) keepUnsent(); // only a setting has changed, on the way back to this page
  leave(load.then, answer);
}

function showWaiting() {
  const letters = requests();
  for (const element of marked) element.classList.remove("is-pending");
  marked = [];
  for (const { id, load, waited } of letters) {
    const origin = origins.get(id);
    const isInPage = origin && document.contains(origin.source) && origin.source.dataset.api === load.api;
    const sources = origin && isInPage ? [origin.source] : sourcesOf(load);
    marked.push(...sources.filter((source) => !source.matches("form") || !(source.dataset.on || waited)));
    // The next walk-in can be typed while this one waits.
    if (origin && origin.form && waited && !origin.released && "clear" in origin.source.dataset) {
      origin.released = true;
      origin.form.reset();
    }
  }
  for (const element of marked) element.classList.add("is-pending");
}

/** @param {{api: string, body?: string}} load @returns {HTMLElement[]} what would send the same */
function sourcesOf({ api, body }) {
  const same = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-api="${CSS.escape(api)}"]`));
  return Array.from(same).filter((source) => source.dataset.body === body);
}

function requests() {
  return waiting().filter(({ kind }) => kind === "request");
}
