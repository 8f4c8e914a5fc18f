// When the control that has the focus goes away, hands the focus to something near it.

const { screen } = Tabletop;
// Each is the control that was last focused there, and then its heirs.
let onPage = [];
let inDialog = [];

const isUsable = (element) => element?.isConnected && element.getClientRects().length > 0 && !element.disabled && !isFolded(element);
const isFolded = (element) => (element.matches("summary") ? element.parentElement.parentElement : element).closest("details:not([open])");

// Never a button that acts, which a key still held down would press.
function heirsOf(element) {
  const heirs = [];
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (box.matches("details")) heirs.push(box.firstElementChild);
    if (box.matches("section, dialog")) heirs.push(box.matches(".pane") ? box : box.querySelector("h2, h3"));
    // What waits is pinned on top, so there the pane itself is the way to the next prompt.
    if (box.matches(".slot:not([data-counts]) > .part")) heirs.push(box.previousElementSibling?.querySelector("h3"));
  }
  return heirs;
}

Tabletop.focus = (element) => {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (element.matches(":focus-visible")) element.scrollIntoView({ block: "nearest" });
};

function recover(records) {
  const [control] = [...inDialog, ...onPage];
  if (!control || ![control, document.body].includes(document.activeElement)) return;
  // The move editor's preview must not take the focus from the form beside it.
  if (frameElement && !document.hasFocus()) return;
  const moved = records.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(control)));
  if (isUsable(control) && !moved) return;
  const scope = document.querySelector("dialog[open]") ?? screen;
  const heirs = [...inDialog, ...onPage, screen.querySelector(".pane[data-current]"), scope];
  Tabletop.focus(heirs.find((heir) => isUsable(heir) && scope.contains(heir)));
}

document.addEventListener("focusin", ({ target }) => {
  const trail = [target, ...heirsOf(target)];
  [onPage, inDialog] = target.closest("dialog") ? [onPage, trail] : [trail, []];
});

// Someone who has left a control of their own accord isn't taken back to it.
document.addEventListener("focusout", ({ target }) => {
  setTimeout(() => {
    if (document.activeElement === document.body && isUsable(target)) onPage = inDialog = [];
  });
});

// A guide folds away once a number is picked from it, and hands the focus to that number.
document.addEventListener("click", ({ target }) => {
  const cell = target.closest("[data-proposes]");
  if (!cell) return;
  const number = cell.form.querySelector(`[data-number="${cell.dataset.proposes}"]`);
  cell.closest("details").open = false;
  // The GM's button is only pointed out: the guide never makes the ruling.
  if (number?.type === "radio") number.click();
  number?.focus();
});

new MutationObserver(recover).observe(screen, {
  subtree: true,
  childList: true,
  attributeFilter: ["open", "hidden", "disabled", "data-current"],
});
