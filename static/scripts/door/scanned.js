// A scanned pass holds no key. A phone that has had this party's door page open goes on from here.
import { byId } from "../elements.js";
import { onDevice } from "../storage.js";

function goOn() {
  const [code, party] = location.hash.slice(1).split("-");
  const page = onDevice.recall(`mana-pick-up-${party}`);
  byId("scanned").hidden = !!page;
  if (!page) return;
  const handOver = new URL(page, location.href);
  handOver.searchParams.set("code", code);
  location.replace(handOver.href);
}

window.addEventListener("hashchange", goOn);
goOn();
