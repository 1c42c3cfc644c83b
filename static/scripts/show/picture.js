// Paints a kid's picture on a canvas, piece by piece as the styles have laid it out, and offers
// the file. Plain http has no Web Share, so it is a download link and an image to hold a finger on.

const WIDTH = 1080;
const LINE_HEIGHT = 1.05;
/** Below this share of its largest type, a long word is broken rather than set smaller. */
const WHOLE_WORDS_DOWN_TO = 0.45;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} url @returns {Promise<HTMLImageElement>} */
function loaded(url) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });
}

/**
 * An SVG file, or one symbol of a sprite, as an image that fills `box`. Its size is written in,
 * or Firefox paints nothing, and so are the page's colours, which an image cannot see.
 * @param {string} href
 * @param {Box} box
 * @param {CSSStyleDeclaration} style
 */
async function drawing(href, box, style) {
  const [url, id] = href.split("#");
  const file = new DOMParser().parseFromString(await (await fetch(url)).text(), "image/svg+xml");
  const source = (id && file.getElementById(id)) || file.documentElement;
  source.setAttribute("width", String(box.width));
  source.setAttribute("height", String(box.height));
  const markup = new XMLSerializer()
    .serializeToString(source)
    .replace(/(<\/?)symbol/g, "$1svg")
    .replace(/var\((--[\w-]+)[^)]*\)/g, (whole, name) => style.getPropertyValue(name) || whole);
  return loaded(URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" })));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} pieces
 * @param {number} width
 */
function inLines(pen, pieces, width) {
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (lines[last] && pen.measureText((lines[last] + piece).trim()).width > width) lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => line.trim());
}

/**
 * The whole text, in the largest type that its box holds.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {Box} box
 * @param {CSSStyleDeclaration} style
 * @param {number} largest
 */
function write(pen, text, box, style, largest) {
  const words = text.match(/[^\s-]*[\s-]*/g) || [];
  for (let size = largest; size > 1; size *= 0.95) {
    pen.font = `${style.fontWeight} ${size}px ${style.fontFamily}`;
    const fits = (/** @type {string} */ line) => pen.measureText(line.trim()).width <= box.width;
    const keepsWords = words.every(fits) || size > largest * WHOLE_WORDS_DOWN_TO;
    const lines = inLines(pen, keepsWords ? words : Array.from(text), box.width);
    if (lines.length * size * LINE_HEIGHT > box.height || !lines.every(fits)) continue;
    pen.fillStyle = style.color;
    lines.forEach((line, index) => {
      const below = (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      pen.fillText(line, box.x + box.width / 2, box.y + box.height / 2 + below);
    });
    return;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} piece
 * @param {(element: Element) => Box} boxOf
 * @param {number} scale
 */
async function paint(pen, piece, boxOf, scale) {
  const style = getComputedStyle(piece);
  // A symbol fills the picture around it.
  const box = boxOf(piece.matches("use") ? /** @type {Element} */ (piece.parentNode) : piece);
  if (piece.matches("p")) {
    const text = String(piece.textContent).trim();
    await document.fonts.load(`${style.fontWeight} 1em ${style.fontFamily}`, text);
    return write(pen, text, box, style, Number.parseFloat(style.fontSize) * scale);
  }
  if (piece.matches("div")) {
    const radius = box.width / 2;
    pen.fillStyle = style.backgroundColor;
    pen.beginPath();
    if (style.borderTopLeftRadius === "50%") pen.arc(box.x + radius, box.y + radius, radius, 0, 2 * Math.PI);
    else pen.rect(box.x, box.y, box.width, box.height);
    pen.fill();
  }
  const href = piece.getAttribute("href") || (/url\("?(.*?)"?\)/.exec(style.backgroundImage) || [])[1];
  if (href) pen.drawImage(await drawing(href, box, style), box.x, box.y, box.width, box.height);
}

/** @param {HTMLElement} picture @returns {Promise<Blob | null>} */
async function asFile(picture) {
  const scale = WIDTH / picture.getBoundingClientRect().width;
  /** @param {Element} element */
  const boxOf = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const frame = picture.getBoundingClientRect();
    return { x: (left - frame.left) * scale, y: (top - frame.top) * scale, width: width * scale, height: height * scale };
  };
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: Math.round(boxOf(picture).height) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const piece of [picture, ...picture.querySelectorAll("div, p, use, image")]) await paint(pen, piece, boxOf, scale);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

async function offer() {
  const file = await asFile(byId("picture")).catch(() => null);
  byId("picture-failed").hidden = !!file;
  if (!file) return;
  const url = URL.createObjectURL(file);
  Object.assign(byId("picture-file"), { src: url, hidden: false });
  Object.assign(byId("picture-save"), { href: url, hidden: false });
  byId("picture").hidden = true;
}

if (byId("picture")) offer();
