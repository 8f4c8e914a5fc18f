// Keeps a conversation's voice and hearer, and marks the tab on which a whisper waits.

const form = document.getElementById("say");
const tab = document.querySelector("[data-tab=pane-table]");

// Otherwise the second line of a whisper would be said aloud.
form.addEventListener("reset", (event) => {
  event.preventDefault();
  form.elements.words.value = "";
});

// It folds after a tap elsewhere has landed. Folding with the focus would move the tap's target.
form.addEventListener("focusin", () => form.toggleAttribute("data-unfolded", true));
document.addEventListener("click", ({ target }) => {
  if (!form.contains(target) && !form.matches(":focus-within")) form.removeAttribute("data-unfolded");
});

Tabletop.on("placed", ({ changes, own }) => {
  const mine = form.querySelector("[data-hears]")?.dataset.hears.split(" ") ?? [];
  const news = changes.filter(({ isNew, isHistory }) => isNew && !isHistory).map(({ part }) => part);
  if (own) news.findLast((part) => part.querySelector(".speech"))?.scrollIntoView({ block: "nearest" });
  if (!news.some((part) => mine.includes(part.querySelector("[data-hearer]")?.dataset.hearer))) return;
  Tabletop.emit("your-turn");
  tab?.toggleAttribute("data-whispered", !form.offsetParent);
});

tab?.addEventListener("click", () => tab.removeAttribute("data-whispered"));
