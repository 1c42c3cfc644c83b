// Says what this link had yet to send, and offers the join sign if this phone has ever scanned one.
import { byId } from "./elements.js";
import { giveUp } from "./outbox/outbox.js";
import { onDevice } from "./storage.js";

const { key = "", unsent = "" } = byId("switched-off").dataset;
giveUp(key, unsent);

const sign = onDevice.recall("mana-sign");
if (sign && !location.href.includes(sign)) {
  byId("sign-again").setAttribute("href", sign);
  byId("sign-again").hidden = false;
}

if (onDevice.names("mana-crew-").some((name) => onDevice.recall(name) === key)) byId("left-crew").hidden = false;
