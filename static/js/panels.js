// Tabs, the dialog, and panels: partials that are fetched when shown, and again when they may be stale.

const dialog = document.getElementById("dialog");
const dialogPanel = dialog.querySelector("[data-panel]");
// A new card or prompt changes no panel, but for the dialog's and those in it that say that they follow the log.
const LOG_SLOTS = new Set(["feed", "turn", "inbox", "reminders", "waiting"]);

// A tab's folds that were open before a reload, by their panel's address.
const leftOpen = new Tabletop.Kept("folds");

const isShown = (panel) => panel.dataset.panel && !panel.closest("details:not([open])") && panel.getClientRects().length > 0;

function load(panel) {
  const form = "followsTicks" in panel.dataset && (panel.querySelector("form") ?? panel.closest("form"));
  const ticks = new FormData(form || undefined);
  for (const name of [...ticks.keys()]) if (/^(words|blank-)/.test(name)) ticks.delete(name);
  panel.setAttribute("hx-sync", "this:queue last");
  return htmx.ajax("GET", panel.dataset.panel, { source: panel, target: panel, values: ticks }).catch(() => {});
}

Tabletop.loadPanels = (root = document, { emptyOnly = false } = {}) => {
  for (const panel of root.querySelectorAll("[data-panel]")) {
    const settled = panel.firstElementChild && (emptyOnly || "static" in panel.dataset);
    if (isShown(panel) && !settled) load(panel);
  }
};

function introduceDialog() {
  const heading = dialogPanel.querySelector("h2");
  if (!heading) return;
  dialog.ariaLabel = heading.textContent;
  Tabletop.focus(heading);
}

Tabletop.fillPanel = (panel, html) => {
  const first = !panel.firstElementChild;
  const known = new Set(panel.querySelectorAll(".entry, [data-result]"));
  Tabletop.morphChildren(panel, Tabletop.parse(html));
  // What a tap has just brought up may lie beyond the edge.
  for (const result of panel.querySelectorAll("[data-result]")) {
    if (!known.has(result) && known.has(result.parentElement)) result.scrollIntoView({ block: "nearest" });
  }
  if (first && panel !== dialogPanel && leftOpen.has(panel.dataset.panel)) panel.querySelector("[data-stays-open]")?.setAttribute("open", "");
  htmx.process(panel);
  if (first && panel.parentElement.matches(".card.move")) panel.parentElement.scrollIntoView({ block: "nearest" });
  if (first && panel === dialogPanel) introduceDialog();
  Tabletop.loadPanels(panel, { emptyOnly: true });
  Tabletop.emit("filled", panel);
};

Tabletop.rememberTab = () => {
  const { id } = document.querySelector(".pane[data-current]");
  history.replaceState(history.state, "", `#${id.replace("pane-", "")}-tab`);
};

Tabletop.showTab = (id) => {
  for (const pane of document.querySelectorAll(".pane")) pane.toggleAttribute("data-current", pane.id === id);
  for (const tab of document.querySelectorAll(".tabs [data-tab]")) {
    if (tab.dataset.tab === id) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  Tabletop.rememberTab();
  // A wide dashboard shows every pane.
  Tabletop.loadPanels();
};

Tabletop.openDialog = ({ address, label }) => {
  dialogPanel.replaceChildren();
  dialog.ariaLabel = label;
  dialogPanel.dataset.panel = address;
  if (!dialog.open) dialog.showModal();
  load(dialogPanel);
  Tabletop.emit("dialog", { address, label });
};

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-tab]");
  const opener = target.closest("[data-dialog]");
  if (tab) Tabletop.showTab(tab.dataset.tab);
  if (target === dialog && !dialog.querySelector("[data-dirty]")) dialog.close();
  if (opener) {
    const label = opener.ariaLabel ?? (opener.querySelector(".name") ?? opener).textContent;
    Tabletop.openDialog({ address: opener.dataset.dialog, label });
  }
});

document.addEventListener("toggle", ({ target }) => target.open && target !== dialog && Tabletop.loadPanels(target), true);

document.addEventListener("toggle", ({ target }) => {
  if (!target.matches(".pane [data-stays-open]")) return;
  const { panel } = target.closest("[data-panel]").dataset;
  if (target.open) leftOpen.set(panel, true);
  else leftOpen.delete(panel);
}, true);

document.addEventListener("change", ({ target }) => {
  const panel = target.closest("[data-follows-ticks]") ?? target.form?.querySelector("[data-follows-ticks]");
  if (panel && target.matches("select, [type=checkbox], [type=radio], [type=number]")) load(panel);
});

// A search that the server makes. Requests queue, so only the last of a run of keys is sent.
const searchedPanel = (target) => target.closest("[data-follows-ticks] > [role=search]")?.parentElement;
document.addEventListener("input", ({ target }) => searchedPanel(target) && load(searchedPanel(target)));
document.addEventListener("submit", (event) => searchedPanel(event.target) && event.preventDefault());

Tabletop.on("placed", ({ changes, own, whole }) => {
  const stale = own || whole || !changes.length || changes.some(({ part }) => !LOG_SLOTS.has(part.dataset.slot));
  Tabletop.loadPanels(document, { emptyOnly: !stale });
  if (whole) document.querySelectorAll("[data-static=until-redrawn]:not(:empty)").forEach(load);
  if (!stale) [...document.querySelectorAll("form > [data-follows-ticks]")].filter(isShown).forEach(load);
  if (!stale && dialog.open) [dialogPanel, ...[...dialog.querySelectorAll("[data-follows-log]")].filter(isShown)].forEach(load);
});

addEventListener("DOMContentLoaded", () => {
  // Another page's link to a dialog, by its address beneath the table's.
  const linked = location.hash.match(/^#\/([\w-][\w/-]*)$/)?.[1];
  if (linked) {
    Tabletop.rememberTab();
    Tabletop.openDialog({ address: location.pathname + linked, label: dialog.ariaLabel });
  }
  const remembered = document.getElementById(`pane-${location.hash.slice(1).replace("-tab", "")}`);
  const waiting = document.querySelector("[data-counts] .decision")?.closest(".pane");
  const pane = waiting ?? remembered;
  if (pane) Tabletop.showTab(pane.id);
  else Tabletop.loadPanels();
});
