// What the table's screen adds to every page's script.
import "../full-screen.js";
import { startFocus } from "./focus.js";
import { startGifts } from "./gifts.js";
import { startKiosk } from "./kiosk.js";
import { startMenu } from "./menu.js";
import { startPress } from "./press.js";
import { startScene } from "./scene.js";
import { startStars } from "./stars.js";

startScene();
// The cues that were there at the start are not to be spoken.
document.dispatchEvent(new CustomEvent("drawn", { detail: { live: false } }));
startKiosk();
startPress();
startMenu();
startGifts();
startFocus();
startStars();
