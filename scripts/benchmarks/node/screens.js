// The product's two kinds of screen: a program that is sent views, and a page that is sent HTML.
import { isDeepStrictEqual } from "node:util";
import { Link, payloadOf } from "./link.js";

class Screen {
  /** Settles when the screen is connected, and is replaced each time that it connects anew. */
  ready = Promise.resolve();

  /** `seat` is `{key, page, query}`, with a `game` for the host. `onNews(time)` is told of each redrawing. */
  constructor(url, seat, onNews = () => {}) {
    Object.assign(this, { url, seat, onNews });
  }

  /** Cuts the link if there is one, and connects as soon as `away` has settled. */
  connect(away) {
    this.ready = this.ready.then(async () => {
      this.link?.cut();
      await away;
      this.link = new Link(this.url, { auth: await this.auth() }, (event, data, time) => {
        this.hear(event, data);
        this.onNews(time);
      });
      await this.link.ready;
    });
    return this.ready;
  }

  /** As our pages do: the same command again on each new link, until it is answered. */
  async send(command) {
    for (;;) {
      await this.ready;
      const answer = await this.link.ask("command", command);
      if (answer) return answer;
    }
  }

  async fetch(path, body) {
    const headers = {
      Authorization: `Bearer ${this.seat.key}`,
      "Content-Type": "application/json",
    };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(this.url + path, { headers, ...post });
    if (!response.ok) throw new Error(`${path} got ${response.status}: ${await response.text()}`);
    return response.text();
  }
}

export class Program extends Screen {
  auth() {
    return { key: this.seat.key, game: this.seat.game };
  }

  hear(_event, data) {
    this.latest = data;
  }

  get view() {
    return payloadOf(this.latest)[1];
  }

  /** A view is not sent again for its version alone. */
  async isUpToDate(game) {
    const truth = JSON.parse(await this.fetch(`/api/games/${game}`));
    return isDeepStrictEqual({ ...this.view, version: 0 }, { ...truth, version: 0 });
  }
}

export class Page extends Screen {
  #html = "";
  #unread = [];
  #frame;

  async auth() {
    const { key, page, query } = this.seat;
    this.#frame ??= /data-(?:frame|stamp)="(\w+)"/.exec(await this.#load())[1];
    // The last release, which the finger is compared with, calls it a stamp.
    return { key, place: { page, query, frame: this.#frame, stamp: this.#frame, device: "benchmark" } };
  }

  hear(event, data) {
    if (event === "parts") this.#unread.push(data);
    else {
      this.#frame = undefined;
      this.connect();
    }
  }

  /** The page as first loaded, with every part that it was sent patched in. */
  get html() {
    for (const data of this.#unread.splice(0)) {
      for (const [path, content] of Object.entries(payloadOf(data)[1].parts)) {
        const [start, end] = extentOf(this.#html, path);
        this.#html = this.#html.slice(0, start) + content + this.#html.slice(end);
      }
    }
    return this.#html;
  }

  async isUpToDate() {
    const frameOf = (html) => html.slice(...extentOf(html, "/frame"));
    const truth = await this.fetch(this.#path);
    return frameOf(this.html) === frameOf(truth);
  }

  async #load() {
    this.#html = await this.fetch(this.#path);
    this.#unread = [];
    return this.#html;
  }

  get #path() {
    const { key, page, query } = this.seat;
    return `/k/${key}${page && `/${page}`}?${new URLSearchParams(query)}`;
  }
}

/** Where a part's content starts and ends. */
function extentOf(html, path) {
  const opening = `<div data-part="${path}">`;
  if (!html.includes(opening)) throw new Error(`A page was sent ${path}, which it does not have.`);
  const start = html.indexOf(opening) + opening.length;
  const tags = /<(\/?)div\b/g;
  tags.lastIndex = start;
  for (let depth = 1; ; ) {
    const tag = tags.exec(html);
    depth += tag[1] ? -1 : 1;
    if (!depth) return [start, tag.index];
  }
}
