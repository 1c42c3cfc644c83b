// A call for help never waits in the outbox: it arrives now, or its sheet says that it did not.
import { byId, on } from "../elements.js";
import { call } from "../requests.js";
import { toast } from "../toast.js";

const ANSWER_WITHIN_MS = 2000;
const DOUBLE_TAP_MS = 500;
const root = document.documentElement;
let openedAt = Number.NEGATIVE_INFINITY;
let isBusy = false;

/** @param {boolean} isUnsent kept on <html>, which no redraw touches */
function showUnsent(isUnsent) {
  root.classList.toggle("call-unsent", isUnsent);
  if (isUnsent) byId("call-host").setAttribute("open", "");
}

on("click", "[data-calls-host]", (_button, event) => {
  openedAt = event.timeStamp;
  showUnsent(false);
  byId("call-host").setAttribute("open", "");
});

// The second half of a double tap on the bell would land on the backdrop, and close the sheet.
on("click", "#call-host > summary", (_summary, event) => {
  if (event.timeStamp - openedAt < DOUBLE_TAP_MS) event.preventDefault();
});

on("click", "[data-call]", async (button) => {
  if (isBusy) return;
  isBusy = true;
  button.classList.add("is-pending");
  showUnsent(root.dataset.link === "offline");
  const answer = await call(String(byId("call-host").dataset.route), { body: button.dataset.call, patience: ANSWER_WITHIN_MS });
  button.classList.remove("is-pending");
  showUnsent(!answer);
  if (answer && answer.error) toast(answer.error.message);
  else if (answer && button.id === "call-over") byId("call-host").removeAttribute("open");
  setTimeout(() => {
    isBusy = false;
  }, DOUBLE_TAP_MS);
});
