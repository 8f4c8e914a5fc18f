// The menu of effects, for adding one to a move or changing one that it has.

const menu = document.querySelector(".writing-menu");
const [search, amount, refusal, adjusts] = ["search", "amount", "refusal", "adjusts"].map((name) => menu.querySelector(`[data-${name}]`));
const people = [...menu.querySelectorAll("[data-who]")];
const others = menu.querySelector("details");
const offers = () => [...menu.querySelectorAll("[data-effect]")];
let opener, aim, who;

// A number in the search, as in "lose 2 hp", is the amount.
const NUMBER = /([+−-]?)\b(\d*d\d+(?:[+-]\d+)?|\d+)\b/i;
const measure = () => search.value.normalize("NFKC").match(NUMBER)?.[2] || amount.value.trim();

function filter() {
  const words = search.value.normalize("NFKC").replace(NUMBER, "$1").replace(/(?<!\w)-/, "−").toLowerCase().split(/\s+/);
  for (const offer of offers()) {
    const { label, pattern } = offer.dataset;
    offer.hidden = !words.every((word) => label.toLowerCase().includes(word));
    offer.firstElementChild.textContent = measure() && pattern ? pattern.replace("{amount}", measure) : label;
  }
}

const ask = (what) => menu.dispatchEvent(new CustomEvent("picked", { detail: { ...aim, ...what } }));

export const trackEnds = (holder) => Object.fromEntries([...(holder?.querySelectorAll("[data-gives]") ?? [])].map((each) => [each.dataset.gives, each.value]));

function pick({ dataset }) {
  const what = dataset.makes
    ? { make: dataset.makes, name: search.value, amount: amount.value, ...trackEnds(menu) }
    : { effect: JSON.parse(dataset.effect), amount: dataset.pattern ? measure() : "" };
  // An effect that names the target falls on them, unless it is aimed at someone else.
  ask({ ...what, who: who === "self" ? null : who });
}

const adjust = () => ask({ adjusts: true, amount: amount.value, who });

function aimAt(person) {
  who = people.some((each) => each.dataset.who === person) ? person : null;
  for (const each of people) each.setAttribute("aria-pressed", each.dataset.who === who);
}

// An effect that is there shows only what it has. Any other may have more.
function fit() {
  const was = others.open ? null : opener.dataset;
  amount.closest(".writing-more").hidden = Boolean(was && !was.amount);
  adjusts.hidden = !was;
  for (const each of people) each.hidden = Boolean(was && !was.people.split(" ").includes(each.dataset.who));
  people[0].parentElement.hidden = people.every((each) => each.hidden);
}

export function openMenu(button) {
  const { opensMenu, label } = button.dataset;
  opener = button;
  aim = opensMenu ? JSON.parse(opensMenu) : { run: button.closest("[data-run]").dataset.run };
  const title = menu.querySelector("h2");
  title.textContent = label ?? title.dataset.adding;
  for (const input of menu.querySelectorAll("input")) input.value = "";
  amount.value = button.dataset.amount ?? "";
  aimAt(button.dataset.who ?? "self");
  refusal.hidden = true;
  others.open = others.firstElementChild.hidden = !opensMenu;
  fit();
  filter();
  menu.showModal();
  (opensMenu ? amount : search).select();
  (opensMenu ? amount : search).focus();
}

export function refuse(reason) {
  Object.assign(refusal, { textContent: reason, hidden: false });
}

menu.addEventListener("input", filter);
others.addEventListener("toggle", fit);
menu.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-closes]")) menu.close();
  if (button?.matches("[data-effect], [data-makes]")) pick(button);
  if (button?.dataset.who) aimAt(button.dataset.who);
  if (button?.matches("[data-adjusts], [data-who]") && !others.open) adjust();
});
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  if (!others.open) return adjust();
  if (event.target.dataset.gives) return pick(menu.querySelector('[data-makes="tracks"]'));
  const first = search.value.trim() && offers().find((offer) => !offer.hidden);
  if (first) pick(first);
});

export { menu };
