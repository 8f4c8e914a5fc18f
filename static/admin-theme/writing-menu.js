// The menu of effects, for adding one to a move or changing one that it has.

const menu = document.querySelector(".writing-menu");
const [search, amount, who, refusal] = ["search", "amount", "who", "refusal"].map((name) => menu.querySelector(`[data-${name}]`));
const offers = () => [...menu.querySelectorAll("[data-effect]")];
let aim;

// A number in the search, as in "lose 2 hp", is the amount.
const NUMBER = /([+−-]?)\b(\d*d\d+(?:[+-]\d+)?|\d+)\b/i;
const measure = () => search.value.match(NUMBER)?.[2] || amount.value.trim();

function filter() {
  const words = search.value.replace(NUMBER, "$1").replace(/(?<!\w)-/, "−").toLowerCase().split(/\s+/);
  for (const offer of offers()) {
    const { label, pattern } = offer.dataset;
    offer.hidden = !words.every((word) => label.toLowerCase().includes(word));
    offer.textContent = measure() && pattern ? pattern.replace("{amount}", measure) : label;
  }
}

function pick({ dataset }) {
  const what = dataset.makes
    ? { make: dataset.makes, name: search.value, amount: amount.value }
    : { effect: JSON.parse(dataset.effect), amount: dataset.pattern ? measure() : "" };
  menu.dispatchEvent(new CustomEvent("picked", { detail: { ...aim, ...what, who: who.value || null } }));
}

export function openMenu(button) {
  const { opensMenu, offer, ...was } = button.dataset;
  aim = opensMenu ? JSON.parse(opensMenu) : { run: button.closest("[data-run]").dataset.run };
  const title = menu.querySelector("h2");
  title.textContent = opensMenu ? title.dataset.changing : title.dataset.adding;
  search.value = "";
  amount.value = was.amount ?? "";
  who.value = ["target", "everyone", "others"].includes(was.who) ? was.who : "";
  refusal.hidden = true;
  offers().forEach((each, place) => each.classList.toggle("main", String(place) === offer));
  filter();
  menu.showModal();
  (opensMenu ? amount : search).select();
  (opensMenu ? amount : search).focus();
}

export function refuse(reason) {
  Object.assign(refusal, { textContent: reason, hidden: false });
}

menu.addEventListener("input", filter);
menu.addEventListener("click", ({ target }) => {
  if (target.matches("[data-closes]")) menu.close();
  if (target.matches("[data-effect], [data-makes]")) pick(target);
});
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  const shown = offers().filter((offer) => !offer.hidden);
  const first = shown.find((offer) => offer.matches(".main")) ?? (search.value.trim() && shown[0]);
  if (first) pick(first);
});

export { menu };
