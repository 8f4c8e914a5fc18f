// Follows an import's progress, and sends a review's corrections without leaving the page.

const form = document.querySelector("form.bring");
const desk = document.getElementById("desk");
const courier = document.getElementById("courier");
const away = form.querySelector("[data-away]");
const said = document.getElementById("said");
// The post that is on its way, with what each box held; and the button of the one that follows it.
let sent;
let next;
let before;
let isLeaving = false;

const boxes = () => [...(desk?.querySelectorAll("input:not([type=hidden]), select, textarea") ?? [])];
const isTick = (box) => box.matches("[type=checkbox], [type=radio]");
const held = (box) => (isTick(box) ? box.checked : box.value);

function isChanged(box) {
  if (box.options) return box.selectedIndex !== Math.max([...box.options].findIndex((each) => each.defaultSelected), 0);
  return held(box) !== (isTick(box) ? box.defaultChecked : box.defaultValue);
}

// Only what was changed here is sent, so that this page can't undo a correction made in another.
form.addEventListener("formdata", ({ formData }) => {
  const changed = new Set(boxes().filter(isChanged).map(({ name }) => name));
  for (const { name } of boxes()) if (!changed.has(name)) formData.delete(name);
});

desk?.addEventListener("change", ({ target }) => {
  if (isTick(target) || target.matches("#show, [name=into]")) form.requestSubmit(document.getElementById("apply"));
});

// On the window, which hears it once saving.js has found that the form can arrive.
addEventListener("submit", (event) => {
  if (event.target !== form || event.defaultPrevented || !courier) return;
  isLeaving = Boolean(event.submitter?.matches("[data-leaves]"));
  if (isLeaving) return;
  event.preventDefault();
  post(event.submitter);
});
addEventListener("beforeunload", (event) => {
  if (!isLeaving && boxes().some((box) => isChanged(box) && !box.matches("[data-browses]"))) event.preventDefault();
});

// One at a time, since what counts as changed depends on the last answer.
async function post(button) {
  if (sent) return (next = button);
  const values = new FormData(form);
  if (button?.name) values.set(button.name, button.value);
  sent = { button, boxes: new Map(boxes().map((box) => [box.id, held(box)])) };
  await htmx.ajax("POST", form.action, { source: courier, target: desk, swap: "innerHTML", values }).catch(() => {});
  const following = next;
  sent = next = undefined;
  if (following) post(following);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { status, responseURL } = detail.xhr;
  const isSignedOut = !new URL(responseURL).pathname.startsWith(new URL(form.action).pathname);
  form.querySelector("[data-unsent=signed-out]").hidden = !isSignedOut;
  away.hidden = status < 400;
  if (status === 404) location.reload();
  if (isSignedOut) detail.shouldSwap = false;
  before = {
    unsent: boxes().filter((box) => (sent ? held(box) !== sent.boxes.get(box.id) : isChanged(box))),
    folds: [...desk.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]),
    focus: desk.contains(document.activeElement) && (document.activeElement.id || "all-moves"),
    top: scrollY,
  };
});

document.addEventListener("htmx:afterSwap", () => {
  const button = sent?.button;
  for (const old of before.unsent) {
    const box = document.getElementById(old.id);
    if (box) box[isTick(box) ? "checked" : "value"] = held(old);
  }
  for (const [id, open] of before.folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (before.focus) (document.getElementById(before.focus) ?? document.getElementById("all-moves"))?.focus({ preventScroll: true });
  scrollTo(scrollX, before.top);
  if (button?.name === "go") arrive();
  else if (button?.dataset.closes) close(document.getElementById(button.dataset.closes));
  else if (button?.name === "update") document.getElementById("save").focus();
  if (courier) history.replaceState(null, "", `${form.action}?${form.elements.at.value}`.replace(/\?$/, ""));
  const news = desk.querySelector("[data-says]")?.textContent.trim() ?? "";
  if (said.textContent !== news) said.textContent = news;
});

function arrive() {
  const sought = desk.querySelector("[data-sought]");
  for (const fold of [document.getElementById("moves"), sought]) fold?.toggleAttribute("open", true);
  const landing = sought?.querySelector("summary") ?? desk.querySelector("#listed:not([hidden])") ?? desk.querySelector("#all-moves");
  landing.focus({ preventScroll: true });
  (sought ?? document.getElementById("moves")).scrollIntoView();
}

function close(fold) {
  fold?.removeAttribute("open");
  fold?.querySelector("summary").focus();
}

for (const type of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(type, () => (away.hidden = false));
// A tick made while the connection was lost is still on the page, and goes when it is back.
addEventListener("online", () => {
  if (boxes().some((box) => isTick(box) && isChanged(box))) form.requestSubmit(document.getElementById("apply"));
});
