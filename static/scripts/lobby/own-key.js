// Lets a guest accept an invite as themselves: their own page leaves its key on this phone, and
// the invite's page offers to send it. Without storage, they type a name like anyone else.
import { place } from "../place.js";
import { onDevice } from "../storage.js";

/** @param {string | undefined} party */
function storageName(party) {
  return `mana-player-${party}`;
}

function remember() {
  const own = /** @type {HTMLElement | null} */ (document.querySelector("[data-own-key]"));
  if (!own) return;
  onDevice.keep(storageName(own.dataset.ownKey), JSON.stringify([place.key, own.dataset.name]));
}

function offer() {
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector("[data-known-key]"));
  const known = form && onDevice.recall(storageName(form.dataset.knownKey));
  if (!form || !known) return;
  const [key, name] = JSON.parse(known);
  /** @type {HTMLInputElement} */ (form.querySelector("input")).value = key;
  /** @type {HTMLElement} */ (form.querySelector("bdi")).textContent = name;
  form.hidden = false;
  // After the deal the invite leads to the player's seat, but only once, so that Back is no trap.
  if ("atOnce" in form.dataset && !history.state) {
    history.replaceState("led on", "");
    /** @type {HTMLElement} */ (form.querySelector("button")).click();
  }
}

remember();
offer();
document.addEventListener("drawn", offer);
