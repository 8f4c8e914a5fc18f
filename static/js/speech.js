// Tells a screen reader what is new on a card, and each prompt, however often the server sends them.

// A reader drops what is said while the focus moves or a dialog closes.
const PAUSE_MS = 250;
const told = new WeakMap();
const asked = new WeakSet();
const queue = [];

const wordsOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

function flush() {
  // An open dialog makes the page's own region inert.
  const scope = document.querySelector("#pause-dialog[open]") ?? document.querySelector("dialog[open]") ?? Tabletop.screen;
  const region = scope.querySelector(":scope > [role=log]");
  while (region.children.length > 10) region.firstChild.remove();
  region.append(...queue.splice(0).map((text) => Object.assign(document.createElement("p"), { textContent: text })));
}

Tabletop.say = (text) => {
  if (queue.push(text) === 1) setTimeout(flush, PAUSE_MS);
};

// Each fact comes with the heading that it stands under.
function factsOf(part) {
  return [...part.querySelectorAll(".play > h3, .total, .verdict, .fact, .play .lines > li > :last-child")].map((fact) => {
    const act = fact.closest(".act");
    const outcome = fact.matches(".total") ? wordsOf(act.querySelector(".outcome")) : "";
    return { about: wordsOf(act?.querySelector("h3")), text: wordsOf(fact) + (outcome && `, ${outcome}`) };
  });
}

function newsOf(part) {
  const known = told.get(part);
  const facts = factsOf(part);
  told.set(part, facts.map(({ text }) => text));
  const news = new Map();
  for (const { about, text } of facts) {
    const place = known?.indexOf(text) ?? -1;
    if (place >= 0) known.splice(place, 1);
    else news.set(about, [...(news.get(about) ?? []), text.replace(/\.$/, "")]);
  }
  const byline = wordsOf(part.querySelector(".note > small"));
  const sentences = [...news].map(([about, texts]) => (about && `${about}: `) + texts.join(". ") + (byline && `, ${byline}`));
  // A move with no dice and no effect has only its name to tell.
  if (!known && !facts.length && !part.querySelector(".waiting")) sentences.push(wordsOf(part.querySelector(".play h3")));
  return sentences;
}

function questionOf(part) {
  const prompt = part.querySelector("[data-asks]");
  if (!prompt || asked.has(part)) return "";
  asked.add(part);
  return prompt.matches(".decision") ? `${Tabletop.screen.dataset.saysWaiting} ${prompt.dataset.asks}` : prompt.dataset.asks;
}

// What happened is told before what it asks, whichever part came first.
function toTell(changes) {
  const each = (wordsFor) => changes.map(({ part, isHistory }) => [wordsFor(part), isHistory]);
  return [...each(newsOf), ...each(questionOf)].flatMap(([words, isHistory]) => (isHistory ? [] : words)).filter(Boolean);
}

Tabletop.on("placed", ({ changes }) => toTell(changes).forEach(Tabletop.say));

// Otherwise the next dialog would end in stale news.
document.addEventListener("close", ({ target }) => target.querySelector("[role=log]").replaceChildren(), true);

// What the page came with is there to be read, and isn't news.
toTell([...document.querySelectorAll(".slot > .part")].map((part) => ({ part })));
