// Makes the round's end show the gifts that are chosen in its form, before they are sent.
//
//   data-with="tags"          shown only while a gift with one of these tags is chosen
//   data-without="tags"       shown only while none is
//   data-without-gifts="44"   a count of cones or stars, to which the chosen gifts are added
//   data-of="hearts"          on a count or a choice: its faction, if it is not the whole room's

export function startGifts() {
  document.addEventListener("change", (event) => {
    const changed = /** @type {HTMLSelectElement} */ (event.target);
    if (!spares().includes(changed)) return;
    // A kid who is given this spare lets go of any other.
    for (const other of spares()) {
      if (other !== changed && choiceIn(other).kid === choiceIn(changed).kid) other.value = "";
    }
    showGifts();
  });
  document.addEventListener("drawn", showGifts);
  showGifts();
}

function showGifts() {
  if (!spares().length) return;
  const chosen = spares()
    .map((spare) => choiceIn(spare).tag)
    .filter(Boolean);
  const isChosen = (tags = "") => tags.split(" ").some((tag) => chosen.includes(tag));
  for (const picture of all("[data-with]")) picture.hidden = !isChosen(picture.dataset.with);
  for (const picture of all("[data-without]")) picture.hidden = isChosen(picture.dataset.without);
  for (const count of all("[data-without-gifts]")) {
    const total = Number(count.dataset.withoutGifts) + giftsOf(count.dataset.of).length;
    const stars = /** @type {HTMLElement | null} */ (count.closest("[data-needs]"));
    count.textContent = String(total);
    if (stars) stars.classList.toggle("table-stars-enough", total >= Number(stars.dataset.needs));
  }
  for (const close of all("#close-round")) {
    /** @type {{table: string}[]} */
    const commands = [].concat(JSON.parse(String(close.dataset.command)));
    close.dataset.command = JSON.stringify(commands.map((command) => ({ ...command, gifts: giftsOf(command.table) })));
  }
}

/** @param {string | undefined} faction */
function giftsOf(faction) {
  const chosen = spares().filter((spare) => spare.value && (!faction || spare.dataset.of === faction));
  return chosen.map((spare) => JSON.parse(spare.value));
}

function spares() {
  const form = document.getElementById("gifts");
  return form ? Array.from(form.querySelectorAll("select")) : [];
}

/** @param {HTMLSelectElement} spare */
function choiceIn(spare) {
  return spare.options[spare.selectedIndex].dataset;
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(selector)));
}
