// The pick-up's two pages: the code, and the hand-over.
import { on } from "../elements.js";
import { slot } from "../slot.js";
import { clearToast } from "../toast.js";

const refusal = slot("door-task-refusal");

// A toast fades, and the volunteer might think that the hand-over went through.
on("refused", "#door-task-pick-up", (_form, event) => {
  clearToast();
  refusal.show('<p class="fact fact-barred door-task-refusal" role="alert"></p>');
  const words = /** @type {Element} */ (refusal.element.firstElementChild);
  words.textContent = /** @type {CustomEvent} */ (event).detail.message;
  words.scrollIntoView({ block: "center" });
});

// A code is looked up with its fourth letter, so that a pick-up is four letters and one tap.
on("input", "[data-sends-itself]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const button = field.form && field.form.querySelector("button");
  if (button && field.value.length === field.maxLength) button.click();
});
