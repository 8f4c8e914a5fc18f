// A search box hides those of a list that lack any of its words.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter(box) {
  const words = plain(box.value).split(/\s+/);
  const scope = box.closest("form, dialog, .pane");
  let found = 0;
  for (const each of scope.querySelectorAll(box.dataset.filters)) {
    const text = plain((each.querySelector("summary") ?? each).textContent);
    // What is ticked stays in sight, since it would be sent.
    const fits = words.every((word) => text.includes(word)) || each.querySelector(":checked:not(.move *)");
    each.toggleAttribute("data-unfound", !fits);
    found += Boolean(fits);
  }
  return found;
}

// An update draws the list anew, without what was hidden.
function filterAgain() {
  for (const box of document.querySelectorAll("[data-filters]")) if (box.value) filter(box);
}

// Caught on the way down, so that a search never counts as a draft of its form.
document.addEventListener("input", (event) => {
  if (!event.target.dataset.filters) return;
  event.stopPropagation();
  const found = filter(event.target);
  // A new character's questions are plain pages, with no table behind them.
  window.Tabletop?.say(`${Tabletop.screen.dataset.saysFound} ${found}`);
}, true);

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.dataset.filters) event.preventDefault();
});

window.Tabletop?.on("placed", filterAgain);
window.Tabletop?.on("filled", filterAgain);
