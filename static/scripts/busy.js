// From a tap until it is saved and a double tap is over, the page takes no other move.

const { dataset } = document.documentElement;

export function isBusy() {
  return "busy" in dataset;
}

/** @param {boolean} shielded whether styles keep taps off the buttons, which repaints them all */
export function startBusy(shielded) {
  dataset.busy = "";
  if (shielded) dataset.shielded = "";
  else delete dataset.shielded;
}

export function endBusy() {
  delete dataset.busy;
  delete dataset.shielded;
}
