// The preview's phone. Its forms are the real ones, but htmx isn't here to send them to a table:
// each goes to the preview, with the address that it names and the signed state of the test.

const { screen, morphChildren, parse } = Tabletop;
const notice = document.getElementById("notice");
let test = {};
let busy = false;

function notify(text) {
  notice.querySelector("[data-text]").textContent = text;
  notice.hidden = !text;
}

// Gives nothing if it was refused, or if the test has moved on meanwhile.
async function send(address, body = new FormData()) {
  const asked = test;
  body.set("address", address);
  body.set("trial", asked.trial);
  body.set("forced", asked.forced);
  const headers = { "X-CSRFToken": document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? screen.dataset.csrf };
  const reply = await fetch(screen.dataset.url, { method: "POST", body: new URLSearchParams(body), headers })
    .then((response) => response.json())
    .catch(() => ({ refusal: screen.dataset.saysError }));
  if (asked !== test) return null;
  notify(reply.refusal ?? "");
  return reply.refusal ? null : reply;
}

async function load(panel) {
  const request = (panel.latest = send(panel.dataset.panel, new FormData(panel.querySelector("form") ?? undefined)));
  const reply = await request;
  if (reply && request === panel.latest) morphChildren(panel, parse(reply.html));
}

function loadEmptyPanels() {
  for (const panel of screen.querySelectorAll("[data-panel]:empty")) {
    if (!panel.closest("details:not([open])")) load(panel);
  }
}

function show(reply) {
  test = { ...test, trial: reply.trial };
  document.documentElement.dataset.accent = reply.accent;
  morphChildren(screen, parse(reply.html));
  loadEmptyPanels();
}

async function restart() {
  const { trial, forced } = frameElement.dataset;
  if (!trial) return;
  const mine = (test = { trial, forced });
  screen.inert = true;
  const reply = await send("");
  if (mine !== test) return;
  screen.inert = false;
  screen.replaceChildren();
  if (!reply) return;
  show(reply);
  const hook = screen.querySelector("[data-ticked]")?.dataset.ticked;
  for (const tick of screen.querySelectorAll("[name=hooks]")) tick.checked = tick.value === hook;
  // Someone who asks for an outcome wants to see it, unless the form has something to ask first.
  const form = screen.querySelector("[data-key=form] form");
  const asks = form?.querySelector(":invalid, [type=radio]:not([name=target])");
  if (forced && "rollsAtOnce" in frameElement.dataset && form && !asks) form.requestSubmit();
}

async function act(address, body) {
  if (busy) return;
  busy = true;
  const reply = await send(address, body);
  busy = false;
  if (!reply) return;
  show(reply);
  // Scrolling it into view would move the editor's page too.
  const pane = screen.querySelector(".pane");
  const next = pane.querySelector(".decision")?.closest(".part");
  if (next) pane.scrollTop = Math.min(next.offsetTop, next.offsetTop + next.offsetHeight + 12 - pane.clientHeight);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target.getAttribute("hx-post"), new FormData(event.target, event.submitter));
});

document.addEventListener("change", ({ target }) => {
  const panel = target.closest("[data-follows-ticks]");
  if (panel && target.matches("select, [type=checkbox], [type=radio], [type=number]")) load(panel);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.matches("[data-dismiss]")) notify("");
  if (button.matches("[hx-post]")) act(button.getAttribute("hx-post"));
  if (button.matches("[data-starter]")) button.form.elements.words.value = button.textContent.replace(/…$/, " ");
});

document.addEventListener("toggle", loadEmptyPanels, true);
frameElement?.addEventListener("preview:restart", restart);
if (frameElement) restart();
