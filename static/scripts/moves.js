// One tap on a button with data-move sends its data-command: one command, or a list of them.
import { endBusy, isBusy, startBusy } from "./busy.js";
import { scope } from "./connection.js";
import { withFields } from "./fields.js";
import { send, waiting } from "./outbox/outbox.js";
import { says } from "./outbox/says.js";
import { wording } from "./outbox/tray.js";
import { randomId } from "./place.js";
import { clearToast, toast } from "./toast.js";

const DOUBLE_TAP_MS = 350;
/** After a button marked data-pause, a weightier one takes its place, and must be seen first. */
const PAUSE_MS = 900;

/** @typedef {import("./outbox/outbox.js").Answer} Answer */

/** @type {Event | null} */
let unshielded = null;

/** @param {Element} button on a screen that turns further fingers away by itself */
export function clickUnshielded(button) {
  unshielded = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  button.dispatchEvent(unshielded);
}

/** Whether the page takes no move now. If that is for want of the laptop, it says so. */
export function turnsAway() {
  if (isBusy() && waiting().some(({ waited, shown }) => waited && !shown)) toast(wording("offline"));
  return isBusy();
}

export function startMoves() {
  /** @type {{command: string, says: string} | null} */
  let pressed = null;
  let touchedAt = Number.NEGATIVE_INFINITY;

  /** @param {Event} event The button may be redrawn before the finger lifts, so read it now. */
  function press(event) {
    // A touch is followed by a pretend mousedown, which comes too late.
    if (event.type === "touchstart") touchedAt = event.timeStamp;
    else if (pressed && event.timeStamp - touchedAt < 1000) return;
    const button = buttonOf(event);
    pressed = button && offerOf(button);
  }

  /** @param {MouseEvent} event */
  async function tap(event) {
    const button = buttonOf(event);
    const byFinger = event.detail > 0 && pressed;
    pressed = null;
    if (!button) return;
    event.preventDefault();
    if (turnsAway() || button.classList.contains("is-pending")) return;

    // Buttons marked data-quick, such as a mage's ticks, never lead to another in their place.
    const guarded = !("quick" in button.dataset);
    const pauses = "pause" in button.dataset;
    const secondHalf = after(DOUBLE_TAP_MS);
    if (guarded) startBusy(event !== unshielded);
    clearToast();
    const answers = sendAll(button, byFinger || offerOf(button));
    if (answers.length && !waiting().slice(-1)[0].shown) {
      button.classList.add("is-pending");
      // The shield would swallow further taps without a word, for as long as this one waits.
      secondHalf.then(() => guarded && button.classList.contains("is-pending") && startBusy(false));
      const [answer] = await Promise.all(answers);
      button.classList.remove("is-pending");
      if (!answer.error) button.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: answer }));
      if (pauses && !answer.error) await after(PAUSE_MS);
    }
    await secondHalf;
    if (guarded) endBusy();
  }

  document.addEventListener("touchstart", press, { passive: true });
  document.addEventListener("mousedown", press);
  document.addEventListener("click", tap);
}

/**
 * @param {HTMLButtonElement} button
 * @param {{command: string, says: string}} offer
 * @returns {Promise<Answer>[]} none if a listener to the event `move` has taken them over
 */
function sendAll(button, offer) {
  const page = /** @type {HTMLElement | null} */ (button.closest("[data-game]"));
  // A tap that was made before a pause counts, even if the pause overtakes it.
  const marks = { game: page ? page.dataset.game : undefined, before_pause: !document.querySelector(".curtain[role=alert]") };
  const commands = [].concat(JSON.parse(offer.command)).map((command) => withFields(button.form, command));
  if (!document.dispatchEvent(new CustomEvent("move", { cancelable: true, detail: commands }))) return [];
  return commands.map((command) => {
    const load = { ...command, ...marks, id: randomId() };
    return send({ id: load.id, kind: "move", scope, says: offer.says, load, shown: "saw" in command });
  });
}

/** @param {HTMLButtonElement} button */
function offerOf(button) {
  return { command: button.dataset.command || "", says: says(button, null) };
}

/** @param {Event} event */
function buttonOf(event) {
  const target = /** @type {Element} */ (event.target);
  return /** @type {HTMLButtonElement | null} */ (target.closest("button[data-move]"));
}

/** @param {number} milliseconds */
function after(milliseconds) {
  return new Promise((over) => setTimeout(over, milliseconds));
}
