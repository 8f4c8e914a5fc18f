// Puts the server's parts into their slots, without moving anything under a thumb.

const SETTLE_MS = 400;
// Enough of what lies above to show that it is there.
const PEEK_PX = 48;
const ASKS = ".decision, .offer";
// A miss holds nothing up, so it keeps its place only once the GM has begun on it.
const BUSY = `:is(${ASKS}):not(.can-wait), .can-wait:is(:focus-within, :has([open], [data-dirty])), .move[open], .aside[open]`;
const CONTROLS = ".prompt, .move[open], .aside[open], form.card";

const allParts = () => [...Tabletop.screen.querySelectorAll(".slot > .part")];
const top = (element) => element.getBoundingClientRect().top;
const byOrder = (one, other) => one.dataset.order - other.dataset.order;

Tabletop.ignoreTaps = (element) => element.animate({ pointerEvents: ["none", "none"] }, SETTLE_MS);

Tabletop.cardsShown = () => document.querySelectorAll("[data-play]").length;

function inView(element, pane) {
  const box = element.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  return box.bottom > frame.top && box.top < frame.bottom;
}

// What the reader is busy with, then what they are merely reading. The first to survive is kept in place.
function landmarks(pane) {
  const parts = [...pane.querySelectorAll(".part")].filter((part) => inView(part, pane));
  const typing = document.activeElement.matches("input, textarea") ? document.activeElement : null;
  const busy = [
    ...parts.filter((part) => part.contains(typing)),
    ...parts.filter((part) => part.querySelector(BUSY)),
  ];
  const marks = [...busy, ...(pane.scrollTop > 0 ? parts : [])];
  return marks.map((part) => ({ part, slot: part.parentElement, was: top(part), busy: busy.includes(part) }));
}

function holdStill(change) {
  const panes = [...document.querySelectorAll(".pane")].filter((pane) => pane.offsetParent);
  const marks = panes.map(landmarks);
  const controls = () => panes.flatMap((pane) => [...pane.querySelectorAll(CONTROLS)]);
  const before = new Map(controls().map((control) => [control, top(control)]));
  change();
  panes.forEach((pane, index) => {
    const mark = marks[index].find(({ part, slot }) => part.parentElement === slot && !part.querySelector(".in-brief"));
    const answered = marks[index][0]?.busy && !mark?.busy && marks[index][0].slot.matches("[data-counts]");
    const asked = [...pane.querySelectorAll(ASKS)].find((prompt) => !before.has(prompt));
    const readingBack = !answered && pane.scrollTop > pane.clientHeight;
    if ((answered || asked) && !mark?.busy && !readingBack) {
      pane.scrollTop = 0;
      asked?.scrollIntoView({ block: "nearest" });
    } else if (mark) {
      pane.scrollTop += top(mark.part) - mark.was;
    }
  });
  // A control that is new, or had to move, ignores a tap that was meant for something else.
  for (const control of controls()) {
    if (!(Math.abs(before.get(control) - top(control)) < 4)) Tabletop.ignoreTaps(control);
  }
}

// The card that a prompt hangs beneath.
Tabletop.cardAbove = (element) => {
  let part = element.closest("#turn > .part");
  while (part && !part.querySelector("[data-play]")) part = part.previousElementSibling;
  return part?.querySelector("[data-play]").dataset.play;
};

// An older play that is still pinned would otherwise hide what one's own tap has just done.
Tabletop.showPlay = (number) => {
  const card = document.getElementById(`card-${number}`);
  const pinned = document.querySelector("#turn [data-play]");
  if (!card?.offsetParent || !(Number(pinned?.dataset.play) < Number(number))) return;
  const pane = card.closest(".pane");
  pane.scrollTop += top(card) - top(pane) - PEEK_PX;
  const asked = card.nextElementSibling?.querySelector(ASKS);
  asked?.scrollIntoView({ block: "nearest" });
  Tabletop.ignoreTaps(pane);
  document.getElementById("toast").hidden = true;
};

function remove(part, rescued) {
  for (const form of part.querySelectorAll("form[data-dirty]:not(.htmx-request, [data-saves])")) {
    rescued.push(...Tabletop.typedIn(form));
  }
  part.remove();
}

// A snapshot can reach further back than the page had read.
function isFromBefore(wanted) {
  return Number(wanted.querySelector("[data-play]")?.dataset.play) < Number(document.getElementById("older")?.value);
}

function put(wanted, changes, { whole, older }) {
  const slot = document.getElementById(wanted.dataset.slot);
  if (!slot) return;
  const part = document.getElementById(wanted.id);
  const headline = part?.querySelector("[data-headline]")?.dataset.headline;
  if (part) Tabletop.morph(part, wanted);
  const placed = part ?? wanted;
  Tabletop.arrange(slot, [...new Set([...slot.children, placed])].sort(byOrder));
  htmx.process(placed);
  changes.push({ part: placed, isNew: !part, isHistory: older || (whole && !part && isFromBefore(placed)), headline });
}

// `whole` parts are the entire screen. `older` ones only add to the log. `own` follow our own tap.
Tabletop.place = (parts, { whole = false, older = false, own = false } = {}) => {
  const changes = [];
  const rescued = [];
  holdStill(() => {
    const wanted = new Set(parts.map((part) => part.id));
    for (const part of whole ? allParts() : []) if (!wanted.has(part.id)) remove(part, rescued);
    for (const part of parts) {
      const present = document.getElementById(part.id);
      if (!("gone" in part.dataset) && !(older && present)) put(part, changes, { whole, older });
      else if (present && !older) remove(present, rescued);
    }
  });
  if (rescued.length && !own) Tabletop.rescue(rescued);
  Tabletop.emit("placed", { changes, whole, own });
};
