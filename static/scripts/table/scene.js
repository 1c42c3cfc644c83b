// Shows the laptop's last word on the round, with this device's waiting taps laid over it.
import { waiting, watchOutbox } from "../outbox/outbox.js";
import { holdPatches } from "../patch.js";
import { earnings, lookOf } from "./look.js";
import { phaseOf } from "./queue.js";
import { after } from "./round.js";
import { findSlots, show } from "./slots.js";
import { writeCues } from "./voice.js";

/** After the last card the piles stay in sight, so that its kid sees it land like any other. */
const LAST_CARD_MS = 700;
/** The laptop's answer to a tap must not hold up the tap's own painting. */
const PAINT_MS = 120;
const AFTER_PAINT_MS = 10;
const SHOWN = {};
const root = document.documentElement;

/** @typedef {import("./round.js").Tap} Tap */

export function startScene() {
  const isPretend = !document.querySelector(".table[data-game]");
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {() => import("./round.js").Script | null} */
  const readScript = reader("table-script");
  /** @type {() => {tables: import("./round.js").Table[], dragon: import("./look.js").Dragon} | null} */
  const readRound = reader("table-round");
  let [script, round] = [readScript(), readRound()];
  /** @type {Tap[]} Those that wait no longer, which `round` may not hold yet. */
  let taken = [];
  let phase = "cones";
  let isLanding = false;
  let finish = () => {};
  /** What the last drawing was made from, besides the round. */
  let drawn = { taps: "", link: "" };

  function current() {
    const letters = waiting().filter(({ shown }) => shown);
    /** @type {Tap[]} */
    const taps = [...taken, ...letters.map(({ load }) => load)];
    const link = linkLook(letters);
    return { taps, link, from: { taps: String(taps.map(({ id }) => id)), link: JSON.stringify(link) } };
  }

  /** @returns {() => void} what is left to do, which is not to be seen */
  function draw() {
    const { taps, link, from } = current();
    const look = { ...link };
    drawn = from;
    if (!script || !round) {
      show({ ...look, cover: SHOWN, title: SHOWN });
      return () => writeCues(null, []);
    }
    const [rules, sent] = [script, round.tables];
    const tables = sent.map((table) => taps.reduce((before, tap) => after(rules, before, tap), table));
    const isAsSent = tables.every((table, index) => table === sent[index]);
    enter(phaseOf(tables));
    if (phase === "cones" && !isLanding) {
      if (isAsSent || isPretend) look.cover = SHOWN;
      else if (link.waiting) Object.assign(look, earnings(rules, tables));
    }
    if (!look.cover && !look.earned) look.scene = { covered: phase === "dealt" };
    show(Object.assign(look, lookOf(rules, { ...round, tables }, isAsSent && !isOutOfTouch())));
    return () => writeCues(rules, tables);
  }

  /** @param {string} next */
  function enter(next) {
    if (next === "cones" && phase !== "cones" && !stillness.matches) {
      isLanding = true;
      setTimeout(() => {
        isLanding = false;
        drawAndTell();
      }, LAST_CARD_MS);
    }
    phase = next;
  }

  /** The voice and the page's other scripts have their turn once the scene is painted. */
  function drawAndTell() {
    finish = draw();
    requestAnimationFrame(() => setTimeout(tell, AFTER_PAINT_MS));
  }

  function tell() {
    finish();
    document.dispatchEvent(new CustomEvent("drawn", { detail: { live: true } }));
  }

  /** An answer to a tap mostly changes nothing here, and comes before the tap is painted. */
  function drawIfChanged() {
    const { from } = current();
    if (from.taps !== drawn.taps) holdPatches(PAINT_MS);
    if (from.taps !== drawn.taps || from.link !== drawn.link) drawAndTell();
  }

  watchOutbox(drawIfChanged);
  document.addEventListener("link", drawIfChanged);
  document.addEventListener("patched", () => {
    const before = round;
    [script, round] = [readScript(), readRound()];
    if (round !== before) taken = [];
    findSlots();
    finish = draw();
    finish();
  });
  document.addEventListener("taken", (event) => {
    const { shown, load } = /** @type {CustomEvent} */ (event).detail;
    if (shown) taken.push(load);
  });
  document.addEventListener("move", (event) => {
    if (!isPretend || !(/** @type {CustomEvent} */ (event).detail[0].saw)) return;
    event.preventDefault();
    taken.push(.../** @type {CustomEvent} */ (event).detail);
    drawAndTell();
  });
  findSlots();
  draw()();
}

/** Whether what needs the laptop would have to wait. */
export function isOutOfTouch() {
  return root.dataset.link === "offline" || waiting().some(({ waited }) => waited);
}

/** @param {import("../outbox/outbox.js").Letter[]} taps that wait @returns {import("./slots.js").Look} */
function linkLook(taps) {
  const count = { waiting: SHOWN, [`waiting ${Math.min(taps.length, 2)}`]: SHOWN, "waiting-count": { text: String(taps.length) } };
  return {
    ...(taps.some(({ waited }) => waited) ? count : { link: SHOWN }),
    ...(taps.some(({ unsaved }) => unsaved) && { unsaved: SHOWN }),
    ...(root.dataset.link === "offline" && { offline: SHOWN }),
  };
}

/** @param {string} id of a block of JSON @returns {() => any} the same object while its text is the same */
function reader(id) {
  let text = "null";
  let value = JSON.parse(text);
  return () => {
    const block = document.getElementById(id);
    const now = block ? String(block.textContent) : "null";
    if (now !== text) [text, value] = [now, JSON.parse(now)];
    return value;
  };
}
