// A refused form: its summary links to each field at fault, and the first is opened and focused.

const CONTROLS = "input:not([type=hidden]), select, textarea";
const form = document.querySelector("[data-draft]").closest("form");
const named = (name) => [...form.querySelectorAll(`[name="${CSS.escape(name)}"]`)];

function controlOf(error) {
  const list = error.parentElement;
  const clash = error.querySelector("[data-clash]");
  // A cell may hold a control that stands in for the posted one.
  if (clash) return list.closest(".cell")?.querySelector(CONTROLS) ?? named(clash.dataset.clash).at(0);
  if (list.matches(".removed > *")) return list.parentElement.querySelector(".tools input");
  const described = list.id && form.querySelector(`:is(${CONTROLS})[aria-describedby~="${CSS.escape(list.id)}"]`);
  if (described) return described;
  const holder = list.closest(".cell, .card, .field, .form-multiline > div, .form-row, .rows");
  return holder?.querySelector(CONTROLS);
}

function reveal(control) {
  for (let around = control; around !== form; around = around.parentElement) {
    if (around.matches("details")) around.open = true;
    around.hidden = false;
    delete around.dataset.idle;
  }
}

function visit(control) {
  reveal(control);
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "center" });
}

function nameOf(control, error) {
  const card = control.closest(".card")?.querySelector("strong")?.textContent;
  const label = error.querySelector("[data-clash]") || control.name?.endsWith("-DELETE") ? "" : control.labels?.[0]?.textContent.trim().replace(/:$/, "");
  return [card, label].filter(Boolean).join(", ");
}

function summarise() {
  const errors = [...form.querySelectorAll(".errorlist > li")].map((error) => [error, controlOf(error)]);
  const pinned = errors.filter(([, control]) => control);
  if (!errors.length) return;
  const general = errors.filter(([, control]) => !control).map(([error]) => error);
  const summary = general[0]?.parentElement ?? Object.assign(document.createElement("ul"), { className: "errorlist nonfield" });
  if (!summary.isConnected) (form.querySelector(".errornote") ?? form.querySelector("[data-draft]")).after(summary);
  summary.classList.add("summary");
  pinned.forEach(([error, control], number) => {
    const message = (error.querySelector("[data-gist]") ?? error).textContent.trim();
    // The rules' faults are already listed, in whole sentences.
    const listed = general.find((each) => !each.querySelector("a") && each.textContent.includes(message));
    const link = document.createElement("a");
    link.textContent = listed?.textContent ?? [nameOf(control, error), message].filter(Boolean).join(": ");
    link.href = `#${(control.id ||= `at-fault-${number}`)}`;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      visit(control);
    });
    (listed ?? summary.appendChild(document.createElement("li"))).replaceChildren(link);
    const described = new Set(control.getAttribute("aria-describedby")?.split(" "));
    control.setAttribute("aria-describedby", [...described.add((error.parentElement.id ||= `fault-${number}`))].join(" "));
    if (control.matches(CONTROLS)) control.setAttribute("aria-invalid", "true");
    reveal(control);
  });
  summary.tabIndex = -1;
  const focus = () => visit(pinned[0]?.[1] ?? summary);
  focus();
  // Django's own script, which may run later, focuses the first field of a new row's page.
  document.querySelector("#django-admin-form-add-constants")?.addEventListener("load", focus);
}

function pick(button) {
  const clash = button.closest("[data-clash]");
  const values = JSON.parse(button.dataset.pick);
  for (const control of named(clash.dataset.clash)) {
    const [value = ""] = values;
    if (control.options && ![...control.options].some((option) => option.value === value)) control.add(new Option(value, value));
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = values.includes(control.value);
    else control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const each of clash.querySelectorAll("[data-pick]")) each.setAttribute("aria-pressed", each === button);
}

form.addEventListener("click", ({ target }) => target.matches("[data-pick]") && pick(target));
// On the window, which hears it after the cards have their headings.
addEventListener("DOMContentLoaded", summarise);
