// On one screen the factions take turns, card by card. A table's own page is a queue of one.
import { callsByItself, isPlayedOut, isTurn, turns } from "./round.js";

/** @typedef {import("./round.js").Table} Table */

/** @param {Table[]} tables @returns {Table} the first of those with cards that have had the fewest turns */
export function tableUp(tables) {
  const playing = tables.filter((table) => !isPlayedOut(table));
  if (!playing.length) return lastToPlay(tables) || tables[0];
  return playing.reduce((up, table) => (turns(table).length < turns(up).length ? table : up));
}

/** @param {Table[]} tables @returns {Table | undefined} the one that had the latest turn */
export function lastToPlay(tables) {
  const last = tables.reduce((latest, table) => (turns(table).length >= turns(latest).length ? table : latest));
  return turns(last).length ? last : undefined;
}

/** @param {Table[]} tables @returns {"dealt" | "drawing" | "claiming" | "choosing" | "cones"} */
export function phaseOf(tables) {
  const table = tableUp(tables);
  const { called, holders } = table.now;
  if (called) return holders[called] ? "choosing" : "claiming";
  if (isPlayedOut(table)) return "cones";
  return lastToPlay(tables) ? "drawing" : "dealt";
}

/**
 * Where cards call themselves, one tap calls the first of every table, and one Undo takes that back.
 * @param {import("./round.js").Script} script
 * @param {Table[]} tables
 * @returns {Table[]} those whose last move Undo takes back
 */
export function toUndo(script, tables) {
  const [up, latest] = [tableUp(tables), lastToPlay(tables)];
  const last = up.moves[up.moves.length - 1];
  const isOpening = callsByItself(script) && up.moves.length === 1 && last.deed.what === "called";
  if (last && !isTurn(last.deed) && !isOpening) return [up];
  return latest ? [latest] : tables.filter(({ moves }) => moves.length);
}
