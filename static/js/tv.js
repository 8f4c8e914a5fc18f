// Nobody scrolls a TV. A list that is too long shrinks to fit, and once that would be too small to read it turns its own pages.

const SCALES = [1, 0.9, 0.8, 0.72, 0.65];
const PAGE_MS = 8000;
// A page of one long card repeats its last lines, which may have been cut through.
const OVERLAP = 0.15;
// The dice make room once a play has more lines than this.
const ROOMY_LINES = 3;
const lists = [...document.querySelectorAll(".fitted")];

// By the layout, since dice in the air would count towards `scrollHeight`.
const cutOffAt = (list, end) => [...list.querySelectorAll(".part")].find((part) => part.offsetTop + part.offsetHeight > end + 1);

const linesOnStage = (list) => [...list.querySelectorAll("[data-staged] :is(.play, .play > .act) > .lines > li")];

// The dice and the newest lines stay in sight. If dropping the older lines isn't enough, all stay, to be paged.
function elide(list, lines) {
  for (const line of lines.slice(0, -1)) {
    if (!cutOffAt(list, list.clientHeight)) return;
    line.toggleAttribute("data-elided", true);
  }
  if (cutOffAt(list, list.clientHeight)) for (const line of lines) line.removeAttribute("data-elided");
}

function fit(list) {
  const { scrollTop } = list;
  const lines = linesOnStage(list);
  for (const line of list.querySelectorAll("[data-elided]")) line.removeAttribute("data-elided");
  for (const part of list.children) part.toggleAttribute("data-crowded", "staged" in part.dataset && lines.length > ROOMY_LINES);
  for (const scale of SCALES) {
    list.style.setProperty("--fit", scale);
    if (!cutOffAt(list, list.clientHeight)) break;
  }
  elide(list, lines);
  list.scrollTop = scrollTop;
}

// The next page starts with the first card that this one cuts off.
function turnPage(list) {
  const end = list.scrollTop + list.clientHeight;
  const cut = cutOffAt(list, end);
  if (!cut) list.scrollTop = 0;
  else list.scrollTop = cut.offsetTop > list.scrollTop + 1 ? cut.offsetTop : end - OVERLAP * list.clientHeight;
}

function markTitled() {
  const title = document.querySelector("#scene h2")?.textContent;
  for (const part of document.getElementById("shown").children) {
    part.toggleAttribute("data-titled", Boolean(title) && part.querySelector(".place .name")?.textContent === title);
  }
}

markTitled();
Tabletop.on("staged", markTitled);
const resized = new ResizeObserver(() => lists.forEach(fit));
for (const list of lists) resized.observe(list.parentElement);
Tabletop.on("staged", () => lists.forEach(fit));
Tabletop.on("filled", () => lists.forEach(fit));
for (const event of ["load", "toggle"]) document.addEventListener(event, () => lists.forEach(fit), true);
setInterval(() => lists.forEach(turnPage), PAGE_MS);
