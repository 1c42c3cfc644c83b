// Passes a link on to https. It comes after the "#", which never crosses the Wi-Fi.
import { byId } from "../elements.js";

function pointOnward() {
  const button = byId("secure-onward");
  // An old plain link is answered with this page too, and a device with no link goes on to its digits.
  const own = location.pathname.startsWith("/k/") ? location.pathname + location.search : "/";
  const path = location.hash.startsWith("#/") ? location.hash.slice(1) : own;
  const address = (button.dataset.origin || location.origin) + path;
  button.setAttribute("href", address);
  if (!("warns" in button.dataset)) location.replace(address);
}

window.addEventListener("hashchange", pointOnward);
pointOnward();
