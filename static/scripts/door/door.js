// Shows the door's three lines until this phone has read them, and readies it for scanned passes.
import { byId, on } from "../elements.js";
import { onDevice } from "../storage.js";

const READ = "mana-door-read";
let read = !!onDevice.recall(READ);

function show() {
  byId("door-first-time").hidden = read;
}

function putAway() {
  if (read) return;
  read = true;
  show();
  onDevice.keep(READ, "yes");
}

on("input", "#crowd-search", putAway);
on("click", "#door-got-it, #crowd .tile", putAway);
on("click", "#door-help", () => {
  byId("door-more").removeAttribute("open");
  read = false;
  show();
  scrollTo(0, 0);
});
onDevice.keep(`mana-pick-up-${byId("door").dataset.party}`, String(byId("door").dataset.pickUp));
document.addEventListener("drawn", show);
show();
