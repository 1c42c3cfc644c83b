// The one page that stays. It owns the worker, which leaving a page would kill, and shows the
// product's pages in a frame.
import { byId, giveUp, offer, reload, say, showProgress } from "./cover.js";
import { install, takeUpdate } from "./installing.js";
import { copyForPrinting } from "./printing.js";

const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);
const LAST_PAGE = `mana-pocket-page ${ROOT}`;
const LAST_OF_HOST = `mana-pocket-desk ${ROOT}`;
const TAKING_OVER = "mana-pocket-taking-over";
const WARNED = "mana-pocket-warned";
// After a reload, the page before may take a moment to let go.
const LOCK_WITHIN_MS = 1500;

const frame = document.createElement("iframe");
let worker;
let isSafe = true; // the browser has promised to keep the parties
let wantsAwake = false;
let wakeLock;

/** Resolves once this tab alone may open the parties. */
function holdTheParties() {
  const takeOver = async () => {
    worker?.terminate();
    await offer("elsewhere", "take_over");
    sessionStorage.setItem(TAKING_OVER, "yes");
    await reload();
  };
  const steal = sessionStorage.getItem(TAKING_OVER);
  sessionStorage.removeItem(TAKING_OVER);
  const how = steal ? { steal: true } : { signal: AbortSignal.timeout(LOCK_WITHIN_MS) };
  return new Promise((held) => {
    const forGood = () => new Promise(held);
    navigator.locks.request(`parties ${ROOT}`, how, forGood).catch(takeOver);
  });
}

/** What the worker may tell the shell. */
const heard = {
  progress: (share) => showProgress("starting", share),
  async forgets() {
    await offer("forgets", "go_on");
    isSafe = false;
    say(byId("warning").firstElementChild, "forgets");
    worker.postMessage({ start: { saving: false } });
  },
  failed({ notice, cause }) {
    worker.terminate();
    giveUp(notice, cause);
  },
  lost: reload,
  ready() {
    frame.title = "Mana-a-Mana";
    frame.allow = "autoplay; camera; fullscreen; screen-wake-lock";
    frame.src = firstPage();
    byId("cover").hidden = true;
    document.body.append(frame);
  },
  download({ name, blob }) {
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(blob);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
  awake(wanted) {
    wantsAwake = wanted;
    keepAwake();
  },
};

/** A page that was opened outside the shell comes back as its #fragment. */
function firstPage() {
  const named = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (named.startsWith(`${ROOT}/k/`)) return named;
  return localStorage.getItem(LAST_PAGE) ?? `${ROOT}/host`;
}

/** A browser lets go of the lock whenever the page is hidden. */
async function keepAwake() {
  if (!wantsAwake) wakeLock?.release();
  else if (!document.hidden && (wakeLock?.released ?? true)) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

/** What inside.js asks of the shell. */
window.pocket = {
  connect: (port) => worker.postMessage({ port }, [port]),
  arrived(page, role) {
    const address = page.location.pathname + page.location.search;
    // A page with no role is a refusal, and may have been the host's last one.
    if (!role && address === localStorage.getItem(LAST_OF_HOST)) localStorage.removeItem(LAST_OF_HOST);
    if (!role && address === localStorage.getItem(LAST_PAGE)) return goHome();
    if (role) localStorage.setItem(LAST_PAGE, address);
    if (role === "host") localStorage.setItem(LAST_OF_HOST, address);
    window.speak([page.document.documentElement.lang]);
    document.title = page.document.title;
    byId("way-back").hidden = role === "host";
    const atDesk = role === "host" && page.document.querySelector("header.desk") !== null;
    byId("warning").hidden = isSafe || !atDesk || sessionStorage.getItem(WARNED) !== null;
    copyForPrinting(page.document);
    frame.focus();
  },
};

function goHome() {
  localStorage.removeItem(LAST_PAGE);
  frame.src = localStorage.getItem(LAST_OF_HOST) ?? `${ROOT}/host`;
}

byId("way-back").firstElementChild.onclick = goHome;
byId("save").onclick = () => {
  frame.src = `${ROOT}/host/parties`;
};
byId("close").onclick = () => {
  sessionStorage.setItem(WARNED, "yes");
  byId("warning").hidden = true;
};
window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  byId("install").hidden = false;
  byId("install").onclick = () => event.prompt();
});
window.addEventListener("appinstalled", () => byId("close").click());
// The worker does not come back with a page that the Back button has kept.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", keepAwake);

async function start() {
  await install(ROOT);
  await holdTheParties();
  await takeUpdate(ROOT);
  // Safari erases a site after seven days without a visit, but never an app on the Home Screen.
  isSafe = navigator.standalone === true || (await navigator.storage.persisted());
  navigator.storage.persist().then((promised) => {
    isSafe ||= promised;
  });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: [what, detail] }) => heard[what](detail);
  worker.onerror = (error) => heard.failed({ notice: "failed", cause: error.message });
  worker.postMessage({ start: { saving: true } });
}

start().catch((error) => giveUp(error.name === "SecurityError" ? "no_offline" : "failed", error.message));
