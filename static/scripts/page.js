// What every page runs.
import { startActions } from "./actions.js";
import { connect } from "./connection.js";
import { startMoves } from "./moves.js";
import { resume } from "./outbox/outbox.js";
import { startReloading } from "./reloading.js";
import { startSound } from "./sound.js";
import { tellTimeZone } from "./time-zone.js";

startReloading();
startActions();
startSound();
const frame = document.documentElement.dataset.frame;
if (frame) {
  connect(frame);
  startMoves();
}
resume();
tellTimeZone();
document.addEventListener("drawn", tellTimeZone);
