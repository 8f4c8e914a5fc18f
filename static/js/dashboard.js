// What only the GM's screen needs.

// A wide screen shows every pane at once, and not just the current tab's.
const fillPanes = () => Tabletop.loadPanels(document, { emptyOnly: true });
addEventListener("load", fillPanes);
matchMedia("(width >= 60rem)").addEventListener("change", fillPanes);

// A character who acts is overlooked no longer, whatever the server last said.
Tabletop.on("placed", ({ changes }) => {
  for (const { part, isNew, isHistory } of changes) {
    const actor = isNew && !isHistory && part.querySelector("[data-actor]")?.dataset.actor;
    if (actor) document.querySelector(`#spotlight [data-key="${CSS.escape(actor)}"]`)?.remove();
  }
});

// The scene's heading has the night's number, and each night shares the spotlight afresh.
Tabletop.on("placed", ({ changes }) => {
  if (changes.some(({ part }) => part.dataset.slot === "scene")) htmx.trigger("#spotlight", "stale");
});
