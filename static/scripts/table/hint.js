// Whom a kid with every cone could help. It mirrors `helpful_spare` in kiosk/games/mana/gifts.py,
// whose answer depends on too much of the round to be sent ahead. It only advises.
import { fit, has, turns } from "./round.js";

/** @typedef {import("./round.js").Table} Table */

/**
 * @param {import("./round.js").Script} script
 * @param {Table} table
 * @returns {{kid: string, mana: string} | undefined}
 */
export function hint(script, table) {
  const { called, holders, out } = table.now;
  if (!called || !script.manas.every((mana) => has(table, holders[called], mana))) return undefined;
  /** @param {string} kid */
  const count = (kid) => (table.cones[kid] || []).length;
  const discarders = turns(table)
    .filter(({ what, kid }) => what === "discarded" && !out.includes(String(kid)))
    .map(({ kid }) => String(kid));
  // Old browsers do not keep the order of equals, so each sort here is given it.
  const neediest = discarders.slice().sort((a, b) => count(a) - count(b) || discarders.indexOf(a) - discarders.indexOf(b));
  const helped = withSpares(table, neediest);
  /** @type {{kid: string, mana: string, cost: number} | undefined} */
  let best;
  for (const kid of discarders.filter((each) => !helped.includes(each))) {
    for (const mana of script.manas) {
      const { ends, snug } = fit(script, table, mana, called);
      const cost = 2 * count(kid) + Number(!snug);
      if (ends && !has(table, kid, mana) && (!best || cost < best.cost)) best = { kid, mana, cost };
    }
  }
  return best;
}

/** @param {Table} table @param {string[]} kids @returns {string[]} those whom the spares so far will reach */
function withSpares(table, kids) {
  const spares = turns(table).filter(({ kid, mana }) => has(table, kid, mana));
  /** @type {string[]} */
  const given = [];
  /** @param {string} kid @param {Set<number>} tried @returns {boolean} */
  const findsSpare = (kid, tried) =>
    spares.some(({ mana }, index) => {
      if (tried.has(index) || has(table, kid, mana)) return false;
      if (given[index] && !findsSpare(given[index], tried.add(index))) return false;
      given[index] = kid;
      return true;
    });
  return kids.filter((kid) => findsSpare(kid, new Set()));
}
