// The panel beside the move editor. It follows the form as it is typed.

const PAUSE = 500;
const panel = document.getElementById("side-panel");
const form = document.getElementById(panel.dataset.follows);
const part = (name) => panel.querySelector(`[data-${name}]`);
const phone = panel.querySelector("iframe");
let timer, shown, request;

// As saving would post it: the cards' order and removals are only written down on submit.
function typed() {
  const data = new URLSearchParams(new FormData(form));
  form.querySelectorAll(".card[data-row]").forEach((card, position) => {
    data.set(`${card.dataset.row}-position`, position);
    if (card.closest(".removed")) data.set(`${card.dataset.row}-DELETE`, "on");
  });
  return data;
}

function restart(forced = phone.dataset.forced) {
  const buttons = [...panel.querySelectorAll("[data-forces]")];
  phone.dataset.forced = buttons.some((button) => button.dataset.forces === forced) ? forced : "";
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.forces === phone.dataset.forced);
  phone.dispatchEvent(new Event("preview:restart"));
}

function show(html) {
  const reply = new DOMParser().parseFromString(html, "text/html");
  const trial = reply.querySelector("[data-trial]")?.dataset.trial;
  for (const region of panel.querySelectorAll("[data-region]")) {
    const fresh = reply.querySelector(`[data-region="${region.dataset.region}"]`);
    // The faults are a live region, and would be read out again at every pause in the typing.
    if (region.ariaLive && region.innerHTML === fresh?.innerHTML) continue;
    region.replaceChildren(...(fresh?.childNodes ?? []));
  }
  part("preview").hidden = trial === undefined;
  phone.hidden = part("restart").hidden = !trial;
  phone.dataset.trial = trial ?? "";
  if (trial) restart();
}

async function refresh() {
  const url = `${panel.dataset.url}?rating=${part("rating").value}`;
  const body = form ? typed() : undefined;
  if (shown === url + body) return;
  shown = url + body;
  request?.abort();
  const { signal } = (request = new AbortController());
  panel.setAttribute("aria-busy", "true");
  const html = await fetch(url, { method: form ? "POST" : "GET", body, signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (signal.aborted) return;
  panel.removeAttribute("aria-busy");
  part("trouble").hidden = html !== null;
  if (html === null) shown = null;
  else show(html);
}

function refreshAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

// Cards are added and moved by clicks.
for (const type of ["input", "change", "click"]) form?.addEventListener(type, () => refreshAfter(PAUSE));
form?.addEventListener("submit", () => clearTimeout(timer));
part("rating").addEventListener("input", ({ target }) => {
  target.nextElementSibling.textContent = target.value;
  refreshAfter(PAUSE / 4);
});
panel.addEventListener("click", ({ target }) => {
  if (target.matches("[data-forces], [data-restart]")) restart(target.dataset.forces);
});
// The editor's own scripts must have arranged the cards first.
document.addEventListener("DOMContentLoaded", () => refreshAfter(0));
