// The load generator. It takes one order a line on standard input, and answers each with a line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { FloorGame, PeerGame, ProductGame } from "./games.js";
import { Page } from "./screens.js";
import { soak } from "./soak.js";

const STRAGGLERS_MS = 100;
const STUCK_MS = 60_000;

/** Each crowd is the games on one server. */
const crowds = new Map();
const watchdog = setTimeout(() => {
  throw new Error("No tap has been answered for a minute.");
}, STUCK_MS);
let busy = false;
setInterval(() => busy || watchdog.refresh(), 1000);

const orders = {
  async join({ crowd, url, games, pages }) {
    await gather(crowd, games, (game) => new ProductGame(url, game, pages));
  },

  /** The floor or the peer, which repeats the taps of the crowd named `after`. */
  async repeat({ crowd, url, kind, after }) {
    const Repeat = { floor: FloorGame, peer: PeerGame }[kind];
    await gather(crowd, crowds.get(after), (game) => new Repeat(url, game));
  },

  /** Pages that only look on. */
  async watch({ url, seats }) {
    for (const seat of seats) await new Page(url, seat).connect();
  },

  /** Up to `taps` in each game, each after a pause. */
  async play({ crowd, taps, pause_ms }) {
    const games = crowds.get(crowd);
    const timings = [];
    const tapIn = async (game, tap) => {
      if (!tap) return;
      game.timing = { sent: performance.now(), screens: 0 };
      timings.push(game.timing);
      await game.make(tap);
      watchdog.refresh();
    };
    const atOwnPace = async (game, index) => {
      for (let made = 0; made < taps; made++) {
        await sleep(pause_ms * (0.5 + scatter(index, made)));
        const tap = game.next();
        if (!tap) return;
        await tapIn(game, tap);
      }
    };
    await Promise.all(games.map(atOwnPace));
    await sleep(STRAGGLERS_MS);
    for (const game of games) game.timing = { screens: 0 };
    return timings.map(({ sent, last, screens }) => ({ ms: last - sent, screens }));
  },

  soak({ crowds: names, taps }) {
    const games = names.flatMap((name) => crowds.get(name));
    let made = 0;
    const progress = setInterval(() => {
      const before = made;
      made = games.reduce((sum, game) => sum + game.record.length, 0);
      if (made > before) watchdog.refresh();
    }, 1000);
    return Promise.all(games.map((game) => soak(game, taps))).finally(() =>
      clearInterval(progress),
    );
  },
};

async function gather(crowd, plans, make) {
  crowds.set(crowd, plans.map(make));
  for (const game of crowds.get(crowd)) {
    await game.open();
    watchdog.refresh();
  }
}

/** Looks random between 0 and 1, but gives every server the same pauses. */
function scatter(game, tap) {
  return Math.abs(Math.sin(game * 131 + tap * 17 + 1) * 10_000) % 1;
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  busy = true;
  console.log(JSON.stringify((await orders[order.do](order)) ?? null));
  busy = false;
}
process.exit();
