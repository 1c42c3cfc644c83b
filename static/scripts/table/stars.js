// A snug place's star flies from its key to the count.

const FLIGHT_MS = 600;

export function startStars() {
  // Before the tap is taken, since that takes the key away.
  document.addEventListener("click", (event) => {
    const key = /** @type {Element} */ (event.target).nextElementSibling;
    const flies = key && key.matches(".table-key-snug") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!key || !flies || "busy" in document.documentElement.dataset) return;
    const from = key.getBoundingClientRect();
    const star = document.querySelector(".table-team:not([aria-hidden]) .table-stars > img");
    if (star) afterPaint(() => fly(star, from));
  }, true);
}

/** @param {Element} star @param {DOMRect} from */
function fly(star, from) {
  // On one screen the next faction's count is there by now, so it flies to the kid who earned it.
  const goal = (star.closest("[aria-hidden]") && document.querySelector(".table-last")) || star;
  const to = goal.getBoundingClientRect();
  const flying = /** @type {HTMLImageElement} */ (star.cloneNode());
  flying.alt = "";
  flying.className = "table-flying-star";
  flying.style.transform = `${moveTo(from)} rotate(-144deg)`;
  document.body.appendChild(flying);
  afterPaint(() => {
    flying.style.transform = `${moveTo(to)} rotate(0deg) scale(0.5)`;
    setTimeout(() => flying.remove(), FLIGHT_MS);
  });
}

/** @param {DOMRect} box */
function moveTo({ left, top, width, height }) {
  return `translate(${left + width / 2}px, ${top + height / 2}px)`;
}

/** @param {() => void} then */
function afterPaint(then) {
  requestAnimationFrame(() => setTimeout(then));
}
