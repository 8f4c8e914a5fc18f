// Keeps a conversation's voice and hearer, and marks the tab on which a whisper waits.

const form = document.getElementById("say");
const tab = document.querySelector("[data-tab=pane-table]");

const { words } = form.elements;
const invitation = words.placeholder;

// Folded, the box still says who will hear.
function nameHearer() {
  const { whisper, hearer } = form.elements;
  const parts = [form.querySelector(".hushed"), hearer?.selectedOptions[0]].filter(Boolean);
  words.placeholder = whisper?.checked ? parts.map((each) => each.textContent).join(" · ") : invitation;
}

form.addEventListener("change", nameHearer);
addEventListener("load", nameHearer);
Tabletop.on("placed", nameHearer);

// Otherwise the second line of a whisper would be said aloud.
form.addEventListener("reset", (event) => {
  event.preventDefault();
  words.value = "";
  if (form.matches(":focus-within")) words.focus();
  form.removeAttribute("data-unfolded");
  nameHearer();
});

// It also folds after a tap elsewhere has landed. Folding with the focus would move the tap's target.
for (const event of ["focusin", "click", "keydown"]) form.addEventListener(event, () => form.toggleAttribute("data-unfolded", true));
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
