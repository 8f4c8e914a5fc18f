// The page on which a move is written. The server reads the words, and this shows what it made of them.

import { menu, openMenu, refuse, trackEnds } from "./writing-menu.js";

const PAUSE = 200;
const form = document.getElementById("writing_form");
const { text, script } = form.elements;
const region = (name, within = document) => within.querySelector(`[data-swaps="${name}"]`);
let timer, isCorrecting;
let asked = fields().toString();
// One request at a time, since each correction builds on the last.
let queue = Promise.resolve();

function fields() {
  const data = new URLSearchParams(new FormData(form));
  data.set("csrfmiddlewaretoken", document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? data.get("csrfmiddlewaretoken"));
  return data;
}

// Until the server answers, the marks outside the edit keep their places.
function followTyping() {
  const marks = region("marks");
  const [was, now] = [marks.textContent, text.value];
  if (was === now) return;
  let [start, end, place] = [0, 0, 0];
  while (start < was.length && was[start] === now[start]) start++;
  while (end < Math.min(was.length, now.length) - start && was.at(-1 - end) === now.at(-1 - end)) end++;
  const [before, after] = [[], []];
  for (const node of marks.childNodes) {
    const from = place;
    place += node.textContent.length;
    if (place <= start) before.push(node);
    else if (from >= was.length - end) after.push(node);
  }
  const length = (nodes) => nodes.reduce((sum, node) => sum + node.textContent.length, 0);
  marks.replaceChildren(...before, now.slice(length(before), now.length - length(after)), ...after);
}

function show(reply) {
  const focused = document.activeElement;
  const rows = () => [...region("board").querySelectorAll("[role=group]")];
  const place = rows().indexOf(focused.closest("[role=group]"));
  const kind = ["select", ".armour", "[aria-haspopup]"].find((each) => focused.matches(each)) ?? ".adds";
  const alike = () => [...(rows()[place]?.querySelectorAll(kind) ?? [])];
  const nth = alike().indexOf(focused);
  for (const name of ["marks", "faults", "board", ...(menu.open ? [] : ["offers"])]) {
    const [old, fresh] = [region(name), region(name, reply)];
    // The faults are a live region, and would be read out again at every pause.
    if (old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
  }
  followTyping();
  if (!focused.isConnected) (alike()[nth] ?? rows()[place]?.querySelector(".adds") ?? region("board")).focus();
}

async function send(correction) {
  const body = fields();
  if (!correction && body.toString() === asked) return;
  asked = body.toString();
  if (correction) body.set("correction", JSON.stringify(correction));
  const html = await fetch(form.dataset.reads, { method: "POST", body, redirect: "error", signal: AbortSignal.timeout(20_000) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  form.querySelector("[data-unread]").hidden = html !== null;
  if (html === null) {
    asked = null;
    return menu.close();
  }
  const reply = new DOMParser().parseFromString(html, "text/html");
  const answer = reply.querySelector("[data-answer]").dataset;
  if (menu.open && answer.refusal) return refuse(answer.refusal);
  if (correction) menu.close();
  show(reply);
  if (answer.refusal) region("faults").prepend(Object.assign(document.createElement("p"), { className: "writing-trouble", textContent: answer.refusal }));
  if (!answer.script) return;
  script.value = answer.script;
  asked = body.get("text") === fields().get("text") ? fields().toString() : null;
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

function correct(correction) {
  // A double click adds an effect once.
  if (isCorrecting) return;
  isCorrecting = true;
  queue = queue.then(() => send(correction)).finally(() => (isCorrecting = false));
}

function readSoon() {
  followTyping();
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(() => send())), PAUSE);
}

function respell({ typed, meant }) {
  const isLetter = (character = "") => /\p{L}/u.test(character);
  text.value = text.value.replaceAll(typed, (found, at, all) => (isLetter(all[at - 1]) || isLetter(all[at + found.length]) ? found : meant));
  text.dispatchEvent(new Event("input", { bubbles: true }));
  region("board").focus();
}

// What is spent starts full, until its writer gives it a start of its own.
form.addEventListener("input", ({ target }) => {
  const start = target.closest(".writing-question")?.querySelector("[data-starts-full]");
  if (start) start.isOwn ||= start === target;
  if (start && !start.isOwn) start.value = target.value || start.defaultValue;
});
form.addEventListener("input", readSoon);
addEventListener("online", readSoon);
menu.addEventListener("picked", ({ detail }) => correct(detail));
form.addEventListener("change", ({ target }) => target.matches("[data-instead]") && target.value && correct(JSON.parse(target.value)));
form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-opens-menu]")) openMenu(button);
  if (button?.dataset.meant) respell(button.dataset);
  if (button?.dataset.does) correct({ ...JSON.parse(button.dataset.does), ...trackEnds(button.closest(".writing-question")) });
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".writing-question input")) return;
  event.preventDefault();
  event.target.closest(".writing-question").querySelector("[data-does]").click();
});
// A save waits for a correction that is on its way.
form.addEventListener("submit", (event) => {
  if (!isCorrecting) return;
  event.preventDefault();
  queue.then(() => form.requestSubmit(event.submitter));
});
// A browser may have put back, after a reload, words that the server didn't read.
if (region("marks").textContent !== text.value) {
  asked = null;
  readSoon();
}
if (!text.value) text.focus();
