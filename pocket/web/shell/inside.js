// Runs first in each of the product's pages, and ties it to the shell around it.
(() => {
  const script = document.currentScript;
  if (window.top === window) {
    location.replace(`${new URL("..", script.src)}#${location.pathname}${location.search}`);
    return;
  }
  const { pocket } = window.top;
  const NEVER_MS = 1e9;
  const MESSAGE = "4"; // Engine.IO's mark before each packet of Socket.IO's

  /** As much of a WebSocket as Engine.IO uses. A port cannot go dead, so there are no pings. */
  window.WebSocket = class {
    constructor() {
      const { port1, port2 } = new MessageChannel();
      this.port = port1;
      pocket.connect(port2);
      addEventListener("pagehide", () => this.close());
      setTimeout(() => {
        const greeting = { sid: "port", upgrades: [], pingInterval: NEVER_MS, pingTimeout: NEVER_MS };
        this.onopen?.();
        this.onmessage?.({ data: `0${JSON.stringify(greeting)}` });
        port1.onmessage = ({ data }) => this.onmessage?.({ data: MESSAGE + data });
      });
    }

    send(packet) {
      if (packet.startsWith(MESSAGE)) this.port.postMessage(packet.slice(1));
    }

    close() {
      this.port.postMessage(null);
    }
  };

  // A new tab would have no worker, and a browser fetches a download past the service worker.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[download], a[target=_blank]");
    if (event.defaultPrevented || !link?.href.startsWith(`${location.origin}/`)) return;
    event.preventDefault();
    location.assign(link.href);
  });

  if (window.parent === window.top) {
    addEventListener("DOMContentLoaded", () => pocket.arrived(window, script.dataset.role));
  }
})();
