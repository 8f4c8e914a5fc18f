// A character who acts is overlooked no longer, whatever the server last said.

Tabletop.on("placed", ({ changes }) => {
  for (const { part, isNew, isHistory } of changes) {
    const actor = isNew && !isHistory && part.querySelector("[data-actor]")?.dataset.actor;
    if (actor) document.querySelector(`#spotlight [data-key="${CSS.escape(actor)}"]`)?.remove();
  }
});
