// Nobody scrolls a TV. A list that is too long shrinks to fit, and once that would be too small to read it turns its own pages.

const SCALES = [1, 0.9, 0.8, 0.72, 0.65];
const PAGE_MS = 8000;
// A page of one long card repeats its last lines, which may have been cut through.
const OVERLAP = 0.15;
const lists = [...document.querySelectorAll(".fitted")];

// By the layout, since dice in the air would count towards `scrollHeight`.
const cutOffAt = (list, end) => [...list.querySelectorAll(".part")].find((part) => part.offsetTop + part.offsetHeight > end + 1);

function fit(list) {
  const { scrollTop } = list;
  for (const scale of SCALES) {
    list.style.setProperty("--fit", scale);
    if (!cutOffAt(list, list.clientHeight)) break;
  }
  list.scrollTop = scrollTop;
}

// The next page starts with the first card that this one cuts off.
function turnPage(list) {
  const end = list.scrollTop + list.clientHeight;
  const cut = cutOffAt(list, end);
  if (!cut) list.scrollTop = 0;
  else list.scrollTop = cut.offsetTop > list.scrollTop + 1 ? cut.offsetTop : end - OVERLAP * list.clientHeight;
}

const resized = new ResizeObserver(() => lists.forEach(fit));
for (const list of lists) resized.observe(list.parentElement);
Tabletop.on("staged", () => lists.forEach(fit));
Tabletop.on("filled", () => lists.forEach(fit));
for (const event of ["load", "toggle"]) document.addEventListener(event, () => lists.forEach(fit), true);
setInterval(() => lists.forEach(turnPage), PAGE_MS);
