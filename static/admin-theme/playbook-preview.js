// The phone beside a playbook's page. It follows the form as it is typed.

const PAUSE = 600;
const panel = document.querySelector("[data-typed]");
const form = document.getElementById("playbook_form");
const phone = panel.querySelector("iframe");
const faults = panel.querySelector("[data-faults]");
const typed = () => new URLSearchParams(new FormData(form));
let timer, shown, request;

function show(html) {
  const reply = new DOMParser().parseFromString(html, "text/html").querySelector("[data-address]");
  // The faults are a live region, and would be read out again at every pause in the typing.
  if (faults.textContent.replace(/\s/g, "") !== reply.textContent.replace(/\s/g, "")) faults.replaceChildren(...reply.children);
  const { address } = reply.dataset;
  const place = phone.contentWindow.location;
  if (!address || (address === place.pathname && !isStale())) return;
  phone.hidden = false;
  // The query holds what has been answered so far. Replacing leaves Back to the page.
  place.replace(address + place.search);
}

const isStale = () => phone.contentDocument?.querySelector("[data-stale]");

async function refresh() {
  const body = typed();
  if (form.inert || shown === String(body)) return;
  shown = String(body);
  request?.abort();
  const { signal } = (request = new AbortController());
  const html = await fetch(panel.dataset.typed, { method: "POST", body, signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (signal.aborted) return;
  panel.querySelector("[data-trouble]").hidden = html !== null;
  if (html === null) shown = null;
  else show(html);
}

function refreshSoon() {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE);
}

for (const type of ["input", "change"]) form.addEventListener(type, refreshSoon);
form.addEventListener("submit", () => clearTimeout(timer));
// Its rules have lapsed, or another tab's have taken their place.
phone.addEventListener("load", () => {
  if (!isStale()) return;
  shown = null;
  refreshSoon();
});
// A draft, or a save that was refused, already differs from what the phone begins with.
if (form.querySelector("[data-draft]").dataset.draft !== "fresh") refreshSoon();
