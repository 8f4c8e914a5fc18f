// Making a character. Each screen is an ordinary form: this saves taps, and outlasts a lost connection.

const PATIENCE_MS = 10000;
// A second tap must not answer the question that has just taken the first one's place.
const SETTLING_MS = 400;
const BEAT_MS = 5000;
const screen = () => document.querySelector("main.making");

function followSwipes(row) {
  const cards = [...row.children];
  const middle = (element) => element.getBoundingClientRect().left + element.offsetWidth / 2;
  const distance = (card) => Math.abs(middle(card) - middle(row));
  const centre = (card) => (row.scrollLeft += middle(card) - middle(row));
  centre(row.querySelector("[data-current]"));
  row.addEventListener("scroll", () => {
    const nearest = cards.reduce((best, card) => (distance(card) < distance(best) ? card : best));
    for (const card of cards) card.toggleAttribute("data-current", card === nearest);
    for (const each of screen().querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== nearest.dataset.playbook;
  });
  for (const type of ["click", "focusin"]) {
    row.addEventListener(type, ({ target }) => target.closest(".playbook") && centre(target.closest(".playbook")));
  }
}

// Whichever stat had the number, and was touched longest ago, takes the one that was given up.
function swapNumbers(form) {
  const held = new Map([...form.querySelectorAll(":checked")].map((radio) => [radio.name, radio.value]));
  form.addEventListener("change", ({ target }) => {
    const givenUp = held.get(target.name);
    held.delete(target.name);
    const [other] = [...held].find(([, value]) => value === target.value) ?? [];
    held.set(target.name, target.value);
    if (!other) return;
    form.elements[other].value = givenUp;
    held.set(other, givenUp);
    const number = form.querySelector(`[name="${other}"]:checked`).parentElement;
    form.querySelector("[data-swapped]").textContent = `${document.getElementById(other).textContent} ${number.textContent}`;
  });
}

function countPoints(form) {
  const radios = [...form.querySelectorAll("[type=radio]")];
  const spent = radios.reduce((sum, radio) => sum + radio.checked * radio.value, 0);
  const left = form.dataset.total - spent;
  for (const radio of radios) radio.disabled = !radio.checked && radio.value - form.elements[radio.name].value > Math.max(left, 0);
  form.querySelector("[data-points]").hidden = false;
  form.querySelector("[data-points] b").textContent = left;
}

function countPicks(form) {
  const ticked = form.querySelectorAll(":checked").length;
  const isFull = ticked >= form.dataset.most;
  const tally = form.querySelector("[data-ticked]");
  if (tally) tally.textContent = ticked ? ` · ${tally.dataset.ticked} ${ticked}` : "";
  for (const box of form.querySelectorAll("[type=checkbox]:not([data-barred])")) box.disabled = isFull && !box.checked;
}

function findAsTyped(box) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const status = box.form.querySelector("[data-found]");
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  box.addEventListener("input", () => {
    const [words, listed] = [plain(box.value).split(/\s+/), [...box.form.querySelectorAll(box.dataset.finds)]];
    for (const each of listed) each.hidden = !words.every((word) => plain(each.textContent).includes(word));
    status.textContent = `${status.dataset.found} ${listed.filter((each) => !each.hidden).length}`;
  });
}

// What hasn't been sent yet rides in the page's history entry, and so outlasts a reload.
function keepUnsent(form) {
  const controls = [...form.querySelectorAll("input:not([type=hidden], [type=search])")];
  const part = (control) => (control.matches("[type=radio], [type=checkbox]") ? "checked" : "value");
  const shape = JSON.stringify([form.elements.at?.value, controls.map(({ name }) => name)]);
  if (history.state?.shape === shape) controls.forEach((control, at) => (control[part(control)] = history.state.held[at]));
  const keep = () => history.replaceState({ shape, held: controls.map((control) => control[part(control)]) }, "");
  // On the screen, so that it hears of a change after the form has swapped its numbers.
  for (const type of ["input", "change"]) screen().addEventListener(type, keep);
}

function prepare() {
  const each = (selector, act) => screen().querySelectorAll(selector).forEach(act);
  const nowAndOnChange = (count) => (form) => {
    count(form);
    form.addEventListener("change", () => count(form));
  };
  each("form.step", keepUnsent);
  each(".playbooks", followSwipes);
  each("[data-finds]", findAsTyped);
  each("[data-swaps]", swapNumbers);
  each("[data-total]", nowAndOnChange(countPoints));
  each("[data-most]", nowAndOnChange(countPicks));
}

async function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  const response = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status >= 500) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const next = page.querySelector("main.making");
  if (!next) return location.assign(response.redirected ? response.url : location.href);
  if (response.redirected) history.replaceState(null, "", response.url);
  document.title = page.title;
  screen().replaceWith(next);
  next.style.pointerEvents = "none";
  setTimeout(() => (next.style.pointerEvents = ""), SETTLING_MS);
  scrollTo(0, 0);
  prepare();
  (next.querySelector("[autofocus]") ?? next.querySelector("h1")).focus();
}

document.addEventListener("submit", async (event) => {
  const main = screen();
  if (event.target.method !== "post") return;
  event.preventDefault();
  if (main.ariaBusy) return;
  main.ariaBusy = "true";
  try {
    await send(event.target, event.submitter);
  } catch {
    const notice = main.querySelector("[data-offline]");
    notice.hidden = false;
    notice.focus();
  } finally {
    main.ariaBusy = null;
  }
});

// These pages have no socket, and the table would take their player for away.
function sayStillHere() {
  const address = screen().dataset.stillHere;
  if (address && !document.hidden) fetch(address, { signal: AbortSignal.timeout(BEAT_MS) }).catch(() => {});
}

sayStillHere();
setInterval(sayStillHere, BEAT_MS);
prepare();
