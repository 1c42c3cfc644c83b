// Turns and speaks the lesson's pictures: by itself, by its buttons and by the arrow keys.
import { byId } from "../elements.js";
import { playCues } from "../sound.js";

const LESSON_MS = 60000;

/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(selector)));

const scenes = all(".lesson-scene");
const last = scenes.length - 1;
let current = 0;
let playing = true;
let timer = 0;
let spoken = -1;

/** @param {number} wanted */
function show(wanted) {
  current = Math.max(0, Math.min(last, wanted));
  scenes.forEach((scene, place) => {
    scene.hidden = place !== current;
  });
  all(".lesson-dots > i").forEach((dot, place) => {
    dot.classList.toggle("lesson-seen", place <= current);
  });
  const state = current === last ? "over" : playing ? "playing" : "paused";
  for (const face of all("[data-while]")) face.hidden = face.dataset.while !== state;
  byId("lesson-back").setAttribute("aria-disabled", String(current === 0));
  byId("lesson-next").setAttribute("aria-disabled", String(current === last));
  speak();
  clearTimeout(timer);
  if (state === "playing") timer = window.setTimeout(show, LESSON_MS / scenes.length, current + 1);
}

/** Says each picture's caption once, and again if the sound was off for it. */
function speak() {
  const audible = document.documentElement.dataset.soundState === "on" ? current : -1;
  if (audible >= 0 && audible !== spoken) playCues([scenes[current]]);
  spoken = audible;
}

function pauseOrPlay() {
  const isOver = current === last;
  playing = isOver || !playing;
  show(isOver ? 0 : current);
}

byId("lesson-back").addEventListener("click", () => show(current - 1));
byId("lesson-next").addEventListener("click", () => show(current + 1));
byId("lesson-pause").addEventListener("click", pauseOrPlay);
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "ArrowLeft") show(current - 1);
  else if (event.key === "ArrowRight") show(current + 1);
  else if (event.key === " " && event.target === document.body) pauseOrPlay();
  else return;
  event.preventDefault();
});
document.addEventListener("drawn", () => show(current)); // a redrawing starts from the first
new MutationObserver(speak).observe(document.documentElement, {
  attributeFilter: ["data-sound-state"],
});
show(0);
