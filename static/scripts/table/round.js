// A table's round, with its waiting taps laid over it. The laptop stays the judge: which ends take
// a card, and what an undo brings back, both come from it (kiosk/games/mana/views/open_round.py).

/**
 * @typedef {{what: string, kid: string | null, rank: number, mana: string | null}} Deed
 * @typedef {object} Moment
 * @property {number[]} deck
 * @property {number | null} called
 * @property {Record<number, string>} holders
 * @property {Record<string, number[]>} piles
 * @property {number} stars
 * @property {string[]} out
 * @property {Deed | null} aside
 *
 * @typedef {object} Table
 * @property {string} faction
 * @property {string} stamp
 * @property {string} aside_stamp
 * @property {string[]} dealt
 * @property {Record<string, string[]>} cones
 * @property {string[]} returning
 * @property {Moment} now
 * @property {{deed: Deed, before: Moment}[]} moves
 *
 * @typedef {{ends?: string[], snug?: string[], between?: boolean}} Fit
 * @typedef {{clips: string, say: string, name?: string, repeats_card?: boolean}} Line
 * @typedef {object} Script What stays the same all round (kiosk/screens/table/scene.py).
 * @property {{auto_call: boolean, table_cards: string, kid_cards: string, mages: boolean}} settings
 * @property {boolean} showsStars
 * @property {string[]} manas
 * @property {Record<string, string[]>} kids by faction
 * @property {Record<number, {kinds: Fit[], piles: Record<string, number[]>}>} fits
 * @property {Record<string, any>} words
 * @property {Record<string, Line>} lines
 *
 * @typedef {{card: number, kid?: string | null, what?: string, mana?: string | null, moves: number}} Saw
 * @typedef {{type: string, table: string, at: string, saw: Saw} & Record<string, any>} Tap
 */

/**
 * @param {Table} table
 * @param {{type: string} & Record<string, any>} move
 * @param {number} card
 * @returns {Tap}
 */
export function tapOn(table, move, card) {
  const saw = { card, kid: table.now.holders[card], moves: table.moves.length };
  return { ...move, table: table.faction, at: table.stamp, saw };
}

/** @param {Table} table @returns {Tap} that takes back its last move, and keeps any correction or break */
export function undoAt(table) {
  const { what, rank, mana } = table.moves[table.moves.length - 1].deed;
  const saw = { card: rank, what, mana, moves: table.moves.length };
  return { type: "undo", past_asides: true, table: table.faction, at: table.stamp, saw };
}

/**
 * A tap is laid only over the moment at which it was made, so one that the laptop has taken
 * meanwhile does not show twice.
 * @param {Script} script
 * @param {Table} table
 * @param {Tap} tap
 * @returns {Table} the same one, if the tap does not fit
 */
export function after(script, table, tap) {
  const { moves, now } = table;
  const { card, kid } = tap.saw;
  if (tap.at !== table.stamp || tap.saw.moves !== moves.length) return table;
  if (tap.type === "undo") return { ...table, now: moves[moves.length - 1].before, moves: moves.slice(0, -1) };
  if (turns(table).some(({ what, rank }) => rank === card && what !== "later")) return table;
  if (tap.type === "place" && !(fit(script, table, tap.mana, card).ends || []).includes(tap.end)) return table;

  // The laptop may have taken the card out for a break, and called the next.
  const deck = [now.called || card, ...now.deck].filter((rank) => rank !== card);
  const holders = kid ? { ...now.holders, [card]: kid } : now.holders;
  const [deed, next] = played(script, table, { ...now, deck, holders, called: card, aside: null }, tap);
  const before = { ...now, out: now.out.filter((each) => !table.returning.includes(each)) };
  return { ...table, now: next, moves: [...moves, { deed, before }] };
}

/**
 * @param {Script} script
 * @param {Table} table
 * @param {Moment} up with the tap's card called
 * @param {Tap} tap
 * @returns {[Deed, Moment]}
 */
function played(script, table, up, tap) {
  const rank = tap.saw.card;
  const deed = { kid: tap.kid || tap.saw.kid || null, rank, mana: tap.mana || null };
  if (tap.type === "call") return [{ ...deed, what: "called" }, up];
  if (tap.type === "claim") return [{ ...deed, what: "claimed" }, { ...up, holders: { ...up.holders, [rank]: tap.kid } }];

  const deck = tap.to === "bottom" ? [...up.deck, rank] : up.deck;
  const calling = callsByItself(script) && deck.length;
  const next = { ...up, called: calling ? deck[0] : null, deck: calling ? deck.slice(1) : deck };
  if (tap.type === "discard") return [{ ...deed, what: "discarded" }, next];
  if (tap.type === "no_show") return [{ ...deed, what: tap.to === "bottom" ? "later" : "skipped" }, next];

  const pile = up.piles[tap.mana];
  const piles = { ...up.piles, [tap.mana]: tap.end === "low" ? [rank, ...pile] : [...pile, rank] };
  const isSnug = (fit(script, table, tap.mana, rank).snug || []).includes(tap.end);
  return [{ ...deed, what: "placed" }, { ...next, piles, stars: up.stars + Number(isSnug) }];
}

/** @param {Script} script @param {Table} table @param {string} mana @param {number} card */
export function fit(script, table, mana, card) {
  const pile = table.now.piles[mana];
  const { kinds, piles } = script.fits[table.dealt.length];
  return kinds[piles[pile.length ? `${pile[0]}-${pile[pile.length - 1]}` : ""][card - 1]];
}

/** @param {Script} script whether a kid's choice also calls the next card */
export function callsByItself({ settings }) {
  return settings.auto_call && settings.table_cards === "app";
}

/** @param {Deed} deed */
export function isTurn({ what }) {
  return what !== "called" && what !== "claimed";
}

/** @param {Table} table @returns {Deed[]} what became of each call */
export function turns(table) {
  return table.moves.map(({ deed }) => deed).filter(isTurn);
}

/** @param {Table} table */
export function isPlayedOut({ now }) {
  return !now.called && !now.deck.length;
}

/** @param {Table} table @param {string | null} kid @param {string | null} mana */
export function has(table, kid, mana) {
  return (table.cones[String(kid)] || []).includes(String(mana));
}
