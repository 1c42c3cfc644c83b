// The page's socket. It brings the redrawn parts, carries moves, and shows its state in <html data-link>.
import { io } from "../vendor/libraries.js";
import { carry, resume, waiting, watchOutbox } from "./outbox/outbox.js";
import { patch } from "./patch.js";
import { deviceId, place } from "./place.js";
import { reloadSoon } from "./reloading.js";

const ANSWER_WITHIN_MS = 4000;
const AWAKE_WITHIN_MS = 500;
const RETRY_MS = 1000;

/** @typedef {import("./outbox/outbox.js").Answer} Answer */

/** A move is for the game that its page shows. */
export const scope = `${place.page} ${place.query ? place.query.game || "" : ""}`;

/** @param {string} frame what the page was drawn with; the server has it reload if that is old */
export function connect(frame) {
  const root = document.documentElement;
  const { key, page, query } = place;
  const socket = io({
    auth: { key, place: { page, query, frame, device: deviceId() } },
    reconnectionDelay: 200,
    reconnectionDelayMax: RETRY_MS,
    timeout: ANSWER_WITHIN_MS,
  });
  let wasLost = false;

  function showState() {
    if (socket.connected) root.dataset.link = waiting().length ? "saving" : "saved";
    else if (wasLost) root.dataset.link = "offline";
  }

  /** @param {boolean} straight whether the next connection skips polling, if a WebSocket has worked */
  function goStraightToWebSocket(straight) {
    socket.io.opts.rememberUpgrade = straight;
  }

  /** @param {string | undefined} failed the connection that gave no answer */
  function startOver(failed) {
    if (socket.id === failed) socket.disconnect().connect();
  }

  /** @param {import("./outbox/outbox.js").Letter} letter @returns {Promise<Answer | null>} */
  function deliver(letter) {
    const connection = socket.id;
    return new Promise((answered) => {
      if (!socket.connected) return answered(null);
      socket.timeout(ANSWER_WITHIN_MS).emit("command", letter.load, (
        /** @type {Error | null} */ silence,
        /** @type {Answer} */ answer,
      ) => {
        if (silence && socket.connected) startOver(connection);
        answered(silence ? null : answer);
      });
    });
  }

  /** After a sleep, a dead socket may still look open. */
  function wake() {
    if (document.hidden) return;
    const connection = socket.id;
    if (!socket.connected) startOver(connection);
    else {
      socket.timeout(AWAKE_WITHIN_MS).emit("sync", (/** @type {Error | null} */ silence) => {
        if (silence) startOver(connection);
      });
    }
  }

  socket.on("connect", () => {
    // A WebSocket is always a new connection, while a poll may pick an idle one that died too.
    goStraightToWebSocket(true);
    if (wasLost) document.dispatchEvent(new Event("reconnected"));
    wasLost = false;
    resume();
  });
  socket.on("disconnect", (reason) => {
    wasLost = true;
    showState();
    if (reason === "io server disconnect") setTimeout(() => socket.connect(), RETRY_MS);
  });
  socket.on("connect_error", (/** @type {Error & {data?: Answer}} */ failure) => {
    // A proxy may take a WebSocket's handshake and never answer it, yet let polls through.
    goStraightToWebSocket(false);
    wasLost = true;
    showState();
    const refusal = failure.data && failure.data.error;
    // The page that comes instead says what is wrong, and has no socket, so this cannot loop.
    if (refusal && !refusal.code.startsWith("too_") && !("leaving" in root.dataset)) location.reload();
    else if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
  });
  socket.on("parts", patch);
  socket.on("reload", reloadSoon);
  carry("move", { deliver, scope });
  watchOutbox(showState);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
}
