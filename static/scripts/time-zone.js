// A server may stand in another time zone than its party, whose own devices know better.
import { call } from "./requests.js";

const PATIENCE_MS = 15000;
let told = "";

export function tellTimeZone() {
  const asking = document.getElementById("time-zone");
  if (!asking || asking.dataset.route === told) return;
  told = String(asking.dataset.route);
  if (Number(asking.dataset.minutes) === -new Date().getTimezoneOffset()) return;
  const body = JSON.stringify({ time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone || "" });
  call(told, { body, patience: PATIENCE_MS });
}
