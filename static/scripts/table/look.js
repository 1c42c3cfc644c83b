// How the scene looks at one moment of a round: which slots are shown, and what each says and sends.
// The templates in kiosk/screens/table/templates/ name the slots. One that is left out is hidden.
import { hint } from "./hint.js";
import { lastToPlay, phaseOf, tableUp, toUndo } from "./queue.js";
import { after, callsByItself, fit, has, isTurn, tapOn, turns, undoAt } from "./round.js";

/**
 * @typedef {import("./round.js").Table} Table
 * @typedef {import("./round.js").Script} Script
 * @typedef {import("./slots.js").Look} Look
 * @typedef {{others: number, needs: number} | null} Dragon
 * @typedef {{script: Script, table: Table, phase: string, helps?: {kid: string, mana: string}}} Turn
 */

const SHOWN = {};

/**
 * @param {Script} script
 * @param {{tables: Table[], dragon: Dragon}} round
 * @param {boolean} inTouch whether the laptop has every tap, and can be reached
 * @returns {Look}
 */
export function lookOf(script, { tables, dragon }, inTouch) {
  const [table, phase] = [tableUp(tables), phaseOf(tables)];
  const turn = { script, table, phase, helps: hint(script, table) };
  const staged = phase === "dealt" && script.settings.table_cards === "app" ? firstTurn(script, table) : turn;
  const stars = dragon ? tables.reduce((sum, { now }) => sum + now.stars, dragon.others) : table.now.stars;
  return {
    [phase]: SHOWN,
    [`of ${table.faction}`]: SHOWN,
    [tables.length > 1 && (phase === "dealt" || phase === "cones") ? "title" : `title ${table.faction}`]: SHOWN,
    stars: { classes: `table-stars${dragon && stars >= dragon.needs ? " table-stars-enough" : ""}` },
    "star-count": { text: String(stars) },
    ...call(staged),
    ...choices(turn, tables),
    ...Object.assign({}, ...script.manas.map((mana) => pile(staged, mana))),
    ...tally(staged, tables),
    ...strip(turn, tables, inTouch),
  };
}

/** @param {Script} script @param {Table} table @returns {Turn} to lie ready under the dealt cards, with no button */
function firstTurn(script, table) {
  return { script, table: after(script, table, tapOn(table, { type: "call" }, table.now.deck[0])), phase: "dealt" };
}

/** @param {Script} script @param {Table[]} tables @returns {Look} who has earned which cone */
export function earnings(script, tables) {
  /** @type {Look} */
  const look = { earned: SHOWN };
  for (const mana of script.manas) {
    const earners = tables.map((table) => turns(table).filter((turn) => turn.mana === mana && !has(table, turn.kid, mana)));
    look[`earned ${mana}`] = { holds: earners.reduce((all, some) => all.concat(some)).map(({ kid }) => String(kid)) };
  }
  return look;
}

/** @param {Turn} turn @returns {Look} */
function call({ table, phase, helps }) {
  const { called, holders } = table.now;
  return {
    called: { classes: `table-called${helps ? " table-called-helping" : ""}` },
    ...(called && { [`called ${table.faction} ${called}`]: SHOWN, [`called ${holders[called]}`]: SHOWN }),
    ...(called && phase !== "dealt" && { repeat: SHOWN }),
    ...(helps && { [`hint ${helps.kid} ${helps.mana}`]: SHOWN, [`helped ${helps.kid}`]: SHOWN }),
  };
}

/** @param {Turn} turn @param {Table[]} tables @returns {Look} all that can be tapped beside the piles */
function choices(turn, tables) {
  const { script, table, phase } = turn;
  const { settings, words } = script;
  const { called, deck, holders, out } = table.now;
  const realDeck = settings.table_cards === "real";
  /** @type {Look} */
  const look = {};
  /** @param {Table} each @param {number} [rank] of a real card */
  const calling = (each, rank) => tapOn(each, { type: "call", rank }, rank || each.now.deck[0]);

  if (realDeck && (phase === "dealt" || phase === "drawing")) {
    const pad = phase === "dealt" ? "first-rank" : "rank";
    look[pad] = SHOWN;
    for (let rank = 1; rank <= table.dealt.length; rank++) {
      if (deck.includes(rank)) look[`${pad} ${rank}`] = { sends: [calling(table, rank)], says: cardName(turn, rank) };
      else look[`drawn ${rank}`] = SHOWN;
    }
  } else if (phase === "dealt") {
    const opening = callsByItself(script) ? tables.filter(({ now }) => !now.called && now.deck.length) : [table];
    look["first-call"] = { sends: opening.map((each) => calling(each)) };
  }
  if (phase === "drawing" && !realDeck) look["next-card"] = { sends: [calling(table)] };
  else if (phase === "choosing") look.basket = answer(turn, { type: "discard" }, words.outcomes.discarded);
  else if (phase === "claiming" || phase === "drawing") look.basket = { why: called ? words.why.noHolder : words.why.noCall };

  if (phase === "claiming") {
    for (const kid of table.dealt.filter((each) => !out.includes(each))) {
      const hasPlayed = Object.values(holders).includes(kid);
      look[`claim ${kid}`] = hasPlayed ? { why: words.why.hasPlayed } : answer(turn, { type: "claim", kid }, words.names[kid]);
    }
  } else if (phase !== "drawing" || !realDeck) look.piles = SHOWN;
  return look;
}

/** @param {Turn} turn @param {string} mana @returns {Look} */
function pile(turn, mana) {
  const { script, table, phase, helps } = turn;
  const { words } = script;
  const { called, holders, piles } = table.now;
  const card = called && holders[called] ? called : 0;
  const { ends: open = [], snug = [], between = false } = card ? fit(script, table, mana, card) : {};
  const ends = ["high", "new", "low"].filter((end) => open.includes(end));
  const [lacked, helping] = [!!card && !has(table, holders[card], mana), helps && helps.mana === mana];
  const mood = card && !ends.length ? "asleep" : lacked || helping ? "cheering" : "calm";
  const verdict = helps && helping ? filled(words.helps, { name: words.names[helps.kid] }) : lacked ? words.needed : words.had;
  const hem = [`table-hem table-hem-${card ? mood : "empty"}`, lacked && "table-hem-lacked", open.includes("low") && "table-hem-under-key"];
  /** @type {Look} */
  const look = {
    [`mage ${mana}`]: { classes: `table-mage table-mage-${mood}` },
    [`cards ${mana}`]: { holds: piles[mana].map((rank) => `${table.faction} ${rank}`).reverse() },
    [`hem ${mana}`]: { classes: hem.filter(Boolean).join(" ") },
    ...(card && {
      mark: { text: words.marks[card], classes: `faction-${table.faction}` },
      [`verdict ${mana}`]: { text: ends.length ? verdict : filled(words.misfit, { rank: words.marks[card] }) },
    }),
    ...(String(ends) === "low" && { [`spacer ${mana}`]: SHOWN }),
  };
  if (!ends.length && (card || phase === "drawing")) {
    const why = card ? filled(between ? words.why.between : words.why.notNext, { card: cardName(turn, card) }) : words.why.noCall;
    look[`target ${mana} 0`] = { classes: "table-target", why, label: `${words.manas[mana]}: ${why}` };
  }
  ends.forEach((end, index) => {
    const isSnug = script.showsStars && snug.includes(end);
    const isOnly = ends.length === 1;
    const neighbour = words.marks[piles[mana][end === "low" ? 0 : piles[mana].length - 1]];
    const target = {
      ...answer(turn, { type: "place", mana, end }, words.manas[mana]),
      classes: `table-target${isOnly ? "" : ` table-target-${end}`}`,
      label: `${words.manas[mana]}: ${words.marks[card]} ${words.ends[end]}. ${verdict}${isSnug ? ` ${words.snug}` : ""}`,
    };
    if (phase === "choosing") look[`target ${mana} ${index}`] = target;
    look[`key ${mana} ${index}`] = {
      classes: `table-key table-key-${end} table-key-${isOnly ? "only" : "paired"}${isSnug ? " table-key-snug" : ""}`,
    };
    // An ace has two keys on each pile, which the cards beside them tell apart.
    look[`end ${mana} ${index}`] = { text: isOnly ? words.ends[end] : filled(words.beside[end], { rank: neighbour }) };
  });
  return look;
}

/** @param {Turn} turn @param {Table[]} tables @returns {Look} */
function tally({ script, table, helps }, tables) {
  /** @type {Look} */
  const look = {};
  for (const { faction, dealt, now } of tables) {
    const covered = faction !== table.faction;
    look[`team ${faction}`] = { classes: `table-team faction-${faction}`, covered };
    for (const kid of script.kids[faction]) {
      const plays = dealt.includes(kid) && !now.out.includes(kid);
      const isCalled = now.called && now.holders[now.called] === kid;
      const mark = isCalled ? "called" : helps && helps.kid === kid ? "helped" : plays ? "plain" : "later";
      look[`tallied ${kid}`] = { classes: `table-tallied table-tallied-${mark}` };
    }
  }
  return look;
}

/** @param {Turn} turn @param {Table[]} tables @param {boolean} inTouch @returns {Look} */
function strip(turn, tables, inTouch) {
  const { script, table, phase } = turn;
  const { settings, words } = script;
  const look = undos(script, tables, inTouch);
  if (phase === "dealt") look["headline dealt"] = { classes: `table-headline${look["undo-move"] ? "" : " table-headline-wide"}` };
  else if (phase !== "cones") {
    const why = !table.now.called ? words.why.noCall : phase === "choosing" && settings.kid_cards === "real" && words.why.hasCome;
    look.later = why ? { why } : answer(turn, { type: "no_show", to: "bottom" }, words.outcomes.later);
    look.skipped = why ? { why } : answer(turn, { type: "no_show", to: "discard" }, words.outcomes.skipped);
    look.left = SHOWN;
    look["left-count"] = { text: words.left[table.now.deck.length] };
  }
  const latest = lastToPlay(tables);
  if (!latest || look["undo-move"]) return look;
  const [{ what, kid, rank, mana }] = turns(latest).slice(-1);
  return {
    ...look,
    last: SHOWN,
    ...(kid ? { [`last ${kid}`]: SHOWN } : { "last mark": { text: words.marks[rank] } }),
    [`last ${mana || what}`]: SHOWN,
    outcome: { text: mana ? (settings.mages ? words.mages : words.manas)[mana] : words.outcomes[what] },
  };
}

/**
 * After a correction or a break there are two: one takes that back, and one the move before it.
 * @param {Script} script
 * @param {Table[]} tables
 * @param {boolean} inTouch
 * @returns {Look}
 */
function undos(script, tables, inTouch) {
  const { words } = script;
  const undone = toUndo(script, tables);
  const aside = tables.find(({ now }) => now.aside);
  /** @type {Look} */
  const look = { undo: { why: words.why.noUndo } };
  /** @param {string} slot @param {import("./round.js").Deed} deed @param {string} faction */
  function name(slot, deed, faction) {
    const wording = words.undoing[deed.what] || words.undoing.turn;
    const text = deed.kid || !isTurn(deed) ? filled(wording, { name: words.names[String(deed.kid)] }) : words.cards[faction][deed.rank];
    look[`${slot} what`] = { text };
    return `${words.undo}: ${text}`;
  }

  if (undone.length) {
    const slot = aside ? "undo-move" : "undo";
    const [{ moves, faction }] = undone;
    look[slot] = { sends: undone.map(undoAt), says: name(slot, moves[moves.length - 1].deed, faction) };
  }
  if (aside && aside.now.aside) {
    const says = name("undo", aside.now.aside, aside.faction);
    look.undo = inTouch ? { sends: [{ type: "undo", table: aside.faction, at: aside.aside_stamp }], says } : { why: words.why.noLaptop };
  }
  return look;
}

/** @param {Turn} turn @param {{type: string} & Record<string, any>} move @param {string} outcome for the list of refused taps */
function answer(turn, move, outcome) {
  const { script, table } = turn;
  const card = Number(table.now.called);
  const who = script.words.names[table.now.holders[card]] || cardName(turn, card);
  return { sends: [tapOn(table, move, card)], says: `${who}: ${outcome}` };
}

/** @param {Turn} turn @param {number} rank @returns {string} */
function cardName({ script, table }, rank) {
  return script.words.cards[table.faction][rank];
}

/** @param {string} wording @param {Record<string, string>} values */
function filled(wording, values) {
  return wording.replace(/\{(\w+)\}/g, (_blank, name) => values[name] || "");
}
