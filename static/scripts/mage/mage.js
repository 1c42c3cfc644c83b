// Tables close their rounds, deal and undo at any moment, and none of that may slide another kid
// under the mage's finger. So a tile keeps its cell, and gaps close only once the phone is at rest.

/** For this long, a tile that has just come to its place takes no tap. */
const SETTLE_MS = 700;
const REST_MS = 5000;
const MOST_GAPS = 2;

/** @type {Map<string, string[]>} Each list's tiles by their cells, with "" for a gap. */
let lists = new Map();
/** @type {Map<string, {place: string, since: number}> | null} */
let places = null;
let settling = 0;
let resting = 0;

/**
 * @param {string[]} before
 * @param {string[]} listed
 */
function lineUp(before, listed) {
  const newcomers = listed.filter((id) => !before.includes(id));
  const cells = before.map((id) => (listed.includes(id) ? id : newcomers.shift() || ""));
  return cells.concat(newcomers);
}

function placeTiles() {
  const known = lists;
  lists = new Map();
  for (const list of document.querySelectorAll("#owed, #overdue")) {
    const grid = /** @type {HTMLElement} */ (list.querySelector(".tiles"));
    const tiles = tilesIn(grid);
    const cells = lineUp(known.get(list.id) || [], tiles.map(({ id }) => id));
    lists.set(list.id, cells);
    for (const tile of tiles) tile.style.gridArea = ""; // so that only the columns that fit count
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    for (const tile of tiles) {
      const cell = cells.indexOf(tile.id);
      tile.style.gridArea = `${Math.floor(cell / columns) + 1} / ${(cell % columns) + 1}`;
    }
  }
}

function guardNewPlaces() {
  const [known, now] = [places, Date.now()];
  places = new Map();
  clearTimeout(settling);
  for (const tile of tilesIn(document)) {
    const place = `${tile.offsetLeft} ${tile.offsetTop}`;
    const before = known ? known.get(tile.id) : { place, since: 0 };
    const since = before && before.place === place ? before.since : now;
    places.set(tile.id, { place, since });
    tile.style.pointerEvents = now - since < SETTLE_MS ? "none" : "";
  }
  if (Array.from(places.values()).some(({ since }) => now - since < SETTLE_MS)) {
    settling = setTimeout(guardNewPlaces, SETTLE_MS / 4);
  }
}

/** A few gaps do no harm, but many would leave the rest out of sight. */
function closeGaps() {
  for (const [list, cells] of lists) {
    const tiles = cells.filter(Boolean);
    if (cells.length - tiles.length > MOST_GAPS) lists.set(list, tiles);
  }
  arrange();
}

/** @param {ParentNode} parent */
function tilesIn(parent) {
  return /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll("button.tile")));
}

function arrange() {
  placeTiles();
  guardNewPlaces();
}

function awaitRest() {
  clearTimeout(resting);
  resting = setTimeout(() => {
    closeGaps();
    awaitRest();
  }, REST_MS);
}

document.addEventListener("drawn", arrange);
document.addEventListener("toggle", arrange, true);
window.addEventListener("resize", arrange);
for (const type of ["touchstart", "mousedown", "scroll"]) document.addEventListener(type, awaitRest);
arrange();
awaitRest();
