// Chimes for each new call or line, and again while a call is unanswered. It does not go through
// sound.js, since a pause or a muted room must not silence a call for help.

const AGAIN_MS = 20000;
const DOUBLE_TAP_MS = 500;
const audio = new Audio();
let known = chimes();
let isUnlocked = false;

function chimes() {
  return Array.from(document.querySelectorAll("[data-chime]"), (each) => each.getAttribute("data-chime"));
}

/** @param {string} clip */
function play(clip) {
  audio.src = `${document.documentElement.dataset.assets}sounds/${clip}.mp3`;
  audio.play().catch(() => {}); // until the page is touched
}

function ring() {
  play("show/announcement");
  if (isUnlocked && navigator.vibrate) navigator.vibrate([200, 100, 200]);
}

/** An iPhone lets an element play only once it has played inside a tap. */
function unlock() {
  if (isUnlocked || !document.querySelector("[data-chimes]")) return;
  isUnlocked = true;
  play("silence");
}

/** A call that comes or goes moves the others, so for a moment none of them takes a tap. */
function holdTaps() {
  const calls = document.getElementById("calls");
  if (!calls) return;
  calls.classList.add("crew-calls-moved");
  setTimeout(() => calls.classList.remove("crew-calls-moved"), DOUBLE_TAP_MS);
}

document.addEventListener("drawn", () => {
  const [before, now] = [known, chimes()];
  known = now;
  if (now.some((chime) => !before.includes(chime))) ring();
  if (before.length && now.join() !== before.join()) holdTaps();
});
document.addEventListener("click", unlock, true);
setInterval(() => document.querySelector("[data-unanswered]") && ring(), AGAIN_MS);
