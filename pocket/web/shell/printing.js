// The browser's own Print prints the shell, of whose frame it would show one cut screenful.
// So the shell holds a copy of any sheet that is open, which only a printer sees.
import { byId } from "./cover.js";

/** A live page is never one to print, and changes too often to copy. */
export function copyForPrinting(page) {
  const isSheet = !page.documentElement.dataset.frame;
  const originals = isSheet ? page.querySelectorAll("link[rel=stylesheet], body > [data-part]") : [];
  const copies = [...originals].map((original) => document.importNode(original, true));
  for (const copy of copies) if (copy.matches("link")) copy.media = "print";
  byId("to-print").replaceChildren(...copies);
}
