// A volunteer who scans the crew's code again lands on their own page, if this browser knows it.
import { byId, on } from "../elements.js";
import { place } from "../place.js";
import { onDevice } from "../storage.js";

/** @param {string} party */
const slot = (party) => `mana-crew-${party}`;

/** @param {string} party */
async function findOwnPage(party) {
  const key = onDevice.recall(slot(party));
  if (!key) return;
  const answer = await fetch(`/k/${key}`, { method: "HEAD" }).catch(() => null);
  if (answer && answer.ok) location.replace(answer.url);
  else if (answer && answer.status === 401) onDevice.drop(slot(party));
}

const own = document.querySelector("[data-own-page]");
const picker = document.querySelector("[data-finds-own-page]");
if (own) onDevice.keep(slot(String(own.getAttribute("data-own-page"))), place.key);
if (picker) findOwnPage(String(picker.getAttribute("data-finds-own-page")));

// The keyboard's Go key only puts the keyboard away, since a job is still to be tapped.
on("submit", "#crew-picker", (_form, event) => {
  event.preventDefault();
  byId("crew-name").blur();
});

// The door is asked for on another page, which need not ask for the name again.
on("click", "#job-door", (link, event) => {
  const name = byId("crew-name");
  if (!name || !name.value) return;
  event.preventDefault();
  const path = String(link.getAttribute("href"));
  location.assign(`${path}${path.includes("?") ? "&" : "?"}name=${encodeURIComponent(name.value)}`);
});
