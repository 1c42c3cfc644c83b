// The page's socket. It brings the redrawn parts, carries moves, and shows its state in <html data-link>.
import { io } from "../vendor/libraries.js";
import { carry, resume, waiting, watchOutbox } from "./outbox/outbox.js";
import { patch } from "./patch.js";
import { deviceId, place } from "./place.js";
import { reloadSoon } from "./reloading.js";

const ANSWER_WITHIN_MS = 4000;
const AWAKE_WITHIN_MS = 500;
const RETRY_MS = 1000;
/** The laptop's pings answer every poll within 4 s. */
const POLL_WITHIN_MS = 9000;
/** A tap that its table has shown is sent again after these refusals, which will pass. */
const PASSING = ["not_saved", "too_fast"];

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
    requestTimeout: POLL_WITHIN_MS,
  });
  let wasLost = false;
  let isProbing = false;

  function showState() {
    if (socket.connected) root.dataset.link = waiting().length ? "saving" : "saved";
    else if (wasLost) root.dataset.link = "offline";
    document.dispatchEvent(new Event("link"));
  }

  function lose() {
    wasLost = true;
    hangUp();
    showState();
    if (!document.hidden) probeUntilBack();
  }

  /** @param {boolean} straight whether the next connection skips polling, if a WebSocket has worked */
  function goStraightToWebSocket(straight) {
    socket.io.opts.rememberUpgrade = straight;
  }

  /** @param {string | undefined} failed the connection that gave no answer */
  function startOver(failed) {
    if (socket.id === failed) reconnect();
  }

  function reconnect() {
    socket.disconnect();
    hangUp();
    socket.connect();
  }

  /** A browser has six connections for the laptop, and Engine.IO leaves a failed try holding one. */
  function hangUp() {
    const transport = /** @type {{pollXhr?: {abort: () => void}, close: () => void}} */ (socket.io.engine.transport);
    if (transport.pollXhr) transport.pollXhr.abort();
    transport.close();
  }

  /**
   * A try that began while the network swallowed everything would wait for its timeout. Probes
   * also use up the browser's idle connections that died meanwhile.
   */
  async function probeUntilBack() {
    if (isProbing) return;
    isProbing = true;
    for (let wasSilent = false; !socket.connected; ) {
      const rest = new Promise((over) => setTimeout(over, RETRY_MS));
      const answers = await laptopAnswers();
      if (answers && wasSilent && socket.io.engine.readyState !== "open") reconnect();
      wasSilent = !answers;
      await rest;
    }
    isProbing = false;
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
        const passes = !silence && letter.shown && answer.error && PASSING.includes(answer.error.code);
        letter.unsaved = !!passes && !!answer.error && answer.error.code === "not_saved";
        answered(silence || passes ? null : answer);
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
    lose();
    if (reason === "io server disconnect") setTimeout(() => socket.connect(), RETRY_MS);
  });
  socket.on("connect_error", (/** @type {Error & {data?: Answer}} */ failure) => {
    // A proxy may take a WebSocket's handshake and never answer it, yet let polls through.
    goStraightToWebSocket(false);
    lose();
    const refusal = failure.data && failure.data.error;
    // The page that comes instead says what is wrong, and has no socket, so this cannot loop.
    if (refusal && !refusal.code.startsWith("too_") && !("leaving" in root.dataset)) location.reload();
    else if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
  });
  socket.on("parts", patch);
  socket.on("reload", reloadSoon);
  carry("move", { deliver, delivered, scope });
  watchOutbox(showState);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
}

/** @param {import("./outbox/outbox.js").Letter} letter @param {Answer} answer */
function delivered(letter, answer) {
  if (!answer.error) document.dispatchEvent(new CustomEvent("taken", { detail: letter }));
}

function laptopAnswers() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), RETRY_MS);
  return fetch("/healthz", { cache: "no-store", signal: stop.signal }).then(
    (response) => response.ok,
    () => false,
  );
}
