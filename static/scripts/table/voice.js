// Writes the round's cues into the page, where sound.js and a screen reader find them.
import { lastToPlay, phaseOf, tableUp } from "./queue.js";
import { turns } from "./round.js";

/** @typedef {import("./round.js").Line & {id: string, once?: boolean}} Cue */

/** An id is spoken once, so a call that an undo brings back needs a new one. */
const heard = { call: "", calls: 0, turns: 0, goes: 0, ids: "" };

/** @param {import("./round.js").Script | null} script @param {import("./round.js").Table[]} tables */
export function writeCues(script, tables) {
  const cues = script ? cuesOf(script, tables) : [];
  const ids = String(cues.map(({ id, say, name }) => [id, say, name]));
  const place = /** @type {HTMLElement} */ (document.getElementById("table-cues"));
  if (ids === heard.ids && place.children.length === cues.length) return;
  heard.ids = ids;
  place.textContent = "";
  for (const { id, clips, say, name = "", once } of cues) {
    const cue = place.appendChild(document.createElement("span"));
    Object.assign(cue.dataset, { cue: id, clips, say }, once && { once: "" });
    cue.textContent = `${say} ${name} `;
  }
}

/** @param {import("./round.js").Script} script @param {import("./round.js").Table[]} tables @returns {Cue[]} */
function cuesOf({ lines, settings }, tables) {
  const { faction, stamp, now } = tableUp(tables);
  const taken = tables.reduce((sum, table) => sum + turns(table).length, 0);
  // A device that takes a table over is hushed until the laptop has its first tap, and speaks then.
  const call = `${stamp} ${taken} ${now.called} ${!!document.querySelector("[data-hush]")}`;
  heard.calls += Number(call !== heard.call);
  heard.goes += Number(taken > heard.turns);
  Object.assign(heard, { call, turns: taken });

  const latest = lastToPlay(tables);
  const mana = settings.mages && latest && turns(latest).slice(-1)[0].mana;
  // Repeated, it would send the next kid to that mage.
  const go = mana ? [{ ...lines[`go-${mana}`], id: `go.${heard.goes}`, once: true }] : [];
  const id = `call.${heard.calls}`;
  if (phaseOf(tables) === "cones") return [...go, { ...lines[`cones-${faction}`], id }];
  if (!now.called) return go;
  const [card, kid] = [{ ...lines[`${now.called}-${faction}`], id }, now.holders[now.called]];
  if (!lines[kid]) return [...go, card];
  const again = lines[kid].repeats_card ? ` ${card.clips.split(" ")[1]}` : "";
  const cheer = lines[`cheer-${kid}`] ? [{ ...lines[`cheer-${kid}`], id: `${id}.${kid}.cheer` }] : [];
  return [...go, card, { ...lines[kid], clips: lines[kid].clips + again, id: `${id}.${kid}` }, ...cheer];
}
