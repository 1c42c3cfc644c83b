// With no connection a link would end on the browser's error page, and take the door's list with it.
import { byId, on } from "../elements.js";
import { toast } from "../toast.js";

const PATIENCE_MS = 3000;

on("click", "a[href^='/']:not([download]):not([target])", async (link, event) => {
  const settings = byId("door-links");
  if (!settings) return;
  event.preventDefault();
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  const answer = await fetch("/healthz", { cache: "no-store", signal: stop.signal }).catch(() => null);
  if (answer && answer.ok) location.assign(String(link.getAttribute("href")));
  else toast(String(settings.dataset.offline));
});
