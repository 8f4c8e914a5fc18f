// Draws the eye: the count of what waits, tumbling dice, toasts, and times.

const TOAST_MS = 4500;
const toast = document.getElementById("toast");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const relative = new Intl.RelativeTimeFormat(document.documentElement.lang, { style: "narrow", numeric: "auto" });
let toastTimer = 0;
let waitedFor = 0;

function count() {
  const waiting = document.querySelectorAll("[data-counts]:not(#reminders) :is(.decision, .offer), #reminders > .part").length;
  const title = document.getElementById("title").textContent.trim();
  document.title = waiting ? `(${waiting}) ${title}` : title;
  if (waiting > waitedFor) Tabletop.emit("your-turn");
  waitedFor = waiting;
  for (const badge of document.querySelectorAll("[data-count]")) {
    badge.textContent = waiting;
    badge.hidden = !waiting;
  }
}

function showTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time.dateTime)) / 60000));
    const [size, unit] = minutes < 60 ? [1, "minute"] : minutes < 1440 ? [60, "hour"] : [1440, "day"];
    time.textContent = minutes ? relative.format(-Math.floor(minutes / size), unit) : relative.format(0, "second");
  }
}

function tumble(dice) {
  if (calm.matches) return;
  dice.forEach((die, place) => {
    const from = `translateY(-0.7rem) rotate(${place % 2 ? 200 : -230}deg) scale(0.5)`;
    die.animate({ transform: [from, "none"] }, { duration: 380 + 70 * place, easing: "ease-out" });
  });
}

function showToast(text, dice) {
  toast.replaceChildren(...dice.map((die) => die.cloneNode(true)), text);
  toast.hidden = false;
  tumble([...toast.querySelectorAll(".die")]);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

function inSight(element) {
  const box = element.getBoundingClientRect();
  const frame = element.closest(".pane").getBoundingClientRect();
  return box.height > 0 && box.top + 20 >= frame.top && box.top + 60 < frame.bottom;
}

Tabletop.on("placed", ({ changes, own }) => {
  count();
  showTimes();
  if (own) toast.hidden = true;
  const missed = { texts: [], dice: [] };
  for (const { part, isNew, isHistory, headline } of changes) {
    const result = part.querySelector("[data-headline]")?.dataset.headline;
    const question = isNew && part.querySelector(".decision, .offer")?.dataset.asks;
    const news = (result !== headline && result) || question;
    if (!news || isHistory) continue;
    const dice = question ? [] : [...(part.querySelector(".roll") ?? part).querySelectorAll(".die")];
    if (inSight(part)) tumble(dice);
    else missed.texts.push(news);
    if (dice.length && !inSight(part)) missed.dice = dice;
  }
  if (missed.texts.length) showToast([...new Set(missed.texts)].slice(-2).join("\n"), missed.dice);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-tab]")) toast.hidden = true;
});

// A toast must not cover the control that the keyboard moves to.
document.addEventListener("keydown", ({ key }) => {
  if (key === "Tab" || key === "Escape") toast.hidden = true;
});

count();
showTimes();
setInterval(showTimes, 30000);
