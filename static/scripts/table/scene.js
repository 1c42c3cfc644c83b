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
  let [phase, isLanding, lastTap, lastLink] = ["cones", false, "", ""];

  function draw() {
    const letters = waiting().filter(({ shown }) => shown);
    const isLate = letters.some(({ waited }) => waited);
    const look = linkLook(isLate ? letters.length : 0);
    if (letters.some(({ unsaved }) => unsaved)) look.unsaved = SHOWN;
    if (!script || !round) {
      show({ ...look, cover: SHOWN, title: SHOWN });
      return writeCues(null, []);
    }
    const [rules, sent] = [script, round.tables];
    const taps = [...taken, ...letters.map(({ load }) => load)];
    const tables = sent.map((table) => taps.reduce((before, tap) => after(rules, before, tap), table));
    const isAsSent = tables.every((table, index) => table === sent[index]);
    enter(phaseOf(tables));
    if (phase === "cones" && !isLanding) {
      if (isAsSent || isPretend) look.cover = SHOWN;
      else if (isLate) Object.assign(look, earnings(rules, tables));
    }
    if (!look.cover && !look.earned) look.scene = { covered: phase === "dealt" };
    show(Object.assign(look, lookOf(rules, { ...round, tables }, isAsSent && !isOutOfTouch())));
    writeCues(rules, tables);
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

  function drawAndTell() {
    draw();
    document.dispatchEvent(new CustomEvent("drawn", { detail: { live: true } }));
  }

  watchOutbox(() => {
    const letters = waiting();
    const newest = letters[letters.length - 1];
    if (newest && newest.shown && newest.id !== lastTap) {
      lastTap = newest.id;
      holdPatches(PAINT_MS);
    }
    drawAndTell();
  });
  document.addEventListener("link", () => {
    if (root.dataset.link === "offline" || lastLink === "offline") draw();
    lastLink = String(root.dataset.link);
  });
  document.addEventListener("patched", () => {
    const before = round;
    [script, round] = [readScript(), readRound()];
    if (round !== before) taken = [];
    findSlots();
    draw();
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
  draw();
}

/** Whether what needs the laptop would have to wait. */
export function isOutOfTouch() {
  return root.dataset.link === "offline" || waiting().some(({ waited }) => waited);
}

/** @param {number} taps that have been waiting for a while @returns {import("./slots.js").Look} */
function linkLook(taps) {
  return {
    ...(taps ? { waiting: SHOWN, [`waiting ${Math.min(taps, 2)}`]: SHOWN, "waiting-count": { text: String(taps) } } : { link: SHOWN }),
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
