// Fields that save themselves. An edit waits here, whatever becomes of its form, until the server has it.

const SLOW_MS = 2000;
const LONGEST_WAIT_MS = 30000;
// Browsers refuse to carry more than 64 KB of requests past the end of a page.
const MOST_KEPT_ALIVE = 16000;
const { screen } = Tabletop;
// Each has the field's `text`, and may have what was `sent` with no answer yet, and a `fault`.
const saves = new Tabletop.Kept("saves");
const sending = new Set();
let typingIn = null;
let retry = 0;
let wait = SLOW_MS;

const fieldOf = (form) => form.querySelector("input:not([type=hidden]), select, textarea");
const allForms = () => [...document.querySelectorAll("[data-saves]")];
const formsOf = (id) => allForms().filter((form) => Tabletop.idOf(form) === id);

function show() {
  for (const form of allForms()) {
    const id = Tabletop.idOf(form);
    const [save, field] = [saves.get(id), fieldOf(form)];
    if (save && field.value !== save.text) field.value = save.text;
    // From here on, the field follows the server's markup again.
    if (!save && "dirty" in form.dataset) form.reset();
    form.toggleAttribute("data-dirty", Boolean(save));
    form.ariaBusy = sending.has(id) ? "true" : null;
    Tabletop.markUnsaved(field, save?.fault);
  }
  Tabletop.showUnsaved([...saves].filter(([, { fault }]) => fault));
}

function update(id, changes) {
  saves.set(id, { ...saves.get(id), ...changes });
  show();
}

// `hidden.was` is the text that the writer started from, which the server merges the edit against.
function describe(form) {
  const names = [form.closest("[data-panel]")?.querySelector("h2"), form.querySelector("label > span")];
  return {
    url: form.getAttribute("hx-post"),
    name: fieldOf(form).name,
    label: names.filter(Boolean).map((name) => name.textContent.trim()).join(" · "),
    hidden: Object.fromEntries([...form.querySelectorAll("[type=hidden]")].map(({ name, value }) => [name, value])),
  };
}

// Gives nothing where it is unknown whether the server has it.
async function post({ url, name, hidden, sent }) {
  const body = new URLSearchParams({ ...hidden, [name]: sent.text, once: sent.once });
  const keepalive = String(body).length < MOST_KEPT_ALIVE;
  const signal = AbortSignal.timeout(htmx.config.timeout);
  try {
    const response = await fetch(url, { method: "POST", headers: Tabletop.actionHeaders(), body, keepalive, signal });
    if (response.status >= 500 || [408, 429].includes(response.status)) return null;
    const html = await response.text();
    const page = Tabletop.parse(html);
    if (response.ok) return page.querySelector("[data-update]") && { html };
    return { html, refusal: page.querySelector("[data-notice] p")?.textContent ?? screen.dataset.saysError };
  } catch {
    return null;
  }
}

function markWaiting(id) {
  const save = saves.get(id);
  if (!save || save.fault === "waiting") return;
  update(id, { fault: "waiting", refusal: "" });
  Tabletop.tellOfSave("waiting", save.label);
}

function settle(id, { text, fault, label }) {
  for (const form of formsOf(id)) {
    const field = fieldOf(form);
    if (field.options) for (const option of field.options) option.defaultSelected = option.value === text;
    else field.defaultValue = text;
    if (form.elements.was) form.elements.was.value = text;
  }
  saves.delete(id);
  show();
  if (fault) Tabletop.tellOfSave("saved", label);
}

function hear(id, { html, refusal }) {
  const save = saves.get(id);
  const { hidden, sent } = save;
  const typedOn = save.text !== sent.text;
  if (refusal) update(id, { sent: null, ...(!typedOn && { fault: "refused", refusal }) });
  else if (typedOn) update(id, { sent: null, hidden: "was" in hidden ? { ...hidden, was: sent.text } : hidden });
  else settle(id, save);
  const version = screen.dataset.version;
  Tabletop.receive(html, { own: true });
  // The broadcast came first, and the text as the server merged it was passed over then.
  if (version === screen.dataset.version) Tabletop.loadPanels();
  if (refusal && !typedOn) Tabletop.listUnsaved();
  if (typedOn) sendDue();
}

// What went unanswered is sent again as it was, so that it counts once. Later typing follows it.
async function send(id) {
  if (sending.has(id) || !saves.has(id)) return;
  const sent = saves.get(id).sent ?? { once: Tabletop.newToken(), text: saves.get(id).text };
  sending.add(id);
  update(id, { sent });
  const slow = setTimeout(markWaiting, SLOW_MS, id);
  const answer = await post(saves.get(id));
  clearTimeout(slow);
  sending.delete(id);
  if (answer) wait = SLOW_MS;
  // It was discarded meanwhile, and may have been typed anew.
  if (saves.get(id)?.sent !== sent) return sendDue();
  if (answer) return hear(id, answer);
  markWaiting(id);
  retry ||= setTimeout(sendAgain, wait);
  show();
}

function sendDue({ again = false } = {}) {
  for (const [id, { sent, refusal }] of saves) {
    if (sent ? again : id !== typingIn && !refusal) send(id);
  }
}

function sendAgain() {
  clearTimeout(retry);
  retry = 0;
  wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  sendDue({ again: true });
}

function stopTyping() {
  typingIn = null;
  sendDue();
}

// A field that is removed or hidden doesn't always say that it lost the focus.
function checkFocus() {
  if (typingIn && !formsOf(typingIn).includes(document.activeElement.form)) stopTyping();
}

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-saves]")) return;
  typingIn = Tabletop.idOf(target.form);
  update(typingIn, { ...(!saves.has(typingIn) && describe(target.form)), text: target.value, refusal: "" });
});

// htmx still hears the form's triggers, but its requests would end with the form.
document.addEventListener("htmx:confirm", (event) => {
  if (!event.target.matches("[data-saves]")) return;
  event.preventDefault();
  typingIn = null;
  send(Tabletop.idOf(event.target));
});

document.addEventListener("focusout", ({ target }) => target.form?.matches("[data-saves]") && stopTyping());
document.addEventListener("close", checkFocus, true);
document.addEventListener("visibilitychange", () => document.hidden && stopTyping());
addEventListener("pagehide", stopTyping);
addEventListener("DOMContentLoaded", () => {
  show();
  sendAgain();
});

new MutationObserver(([{ oldValue }]) => {
  if (oldValue.includes("is-offline") && !screen.matches(".is-offline")) sendAgain();
}).observe(screen, { attributeFilter: ["class"], attributeOldValue: true });

for (const drawn of ["filled", "placed"]) {
  Tabletop.on(drawn, show);
  Tabletop.on(drawn, checkFocus);
}

Tabletop.on("save-again", send);
Tabletop.on("discard", (id) => {
  saves.delete(id);
  show();
});
