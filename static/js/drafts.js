// Keeps what is typed into a form until it is sent, and puts it back whenever the form is drawn anew.

const FORMS = "form[hx-post]:not([data-saves])";
const TICKS = "[type=checkbox], [type=radio]";
const drafts = new Tabletop.Kept("drafts");
const met = new WeakSet();

const controlsOf = (form) => [...form.querySelectorAll("input:not([type=hidden], [type=file], [data-remember]), select, textarea")];
const isTyped = (control) => !control.matches(`select, ${TICKS}`) && control.value !== control.defaultValue;
const nameOf = (control) => (control.matches(TICKS) ? `${control.name}=${control.value}` : control.name);
const stateOf = (control) => (control.matches(TICKS) ? "checked" : "value");
const allForms = () => [...document.querySelectorAll(FORMS)];

Tabletop.typedIn = (form) => controlsOf(form).filter(isTyped).map(({ value }) => value).filter((text) => text.trim());
Tabletop.dropDraft = (form) => drafts.delete(Tabletop.idOf(form));

// Ticks are kept with the words, or words meant to be secret would come back public.
function keep(form) {
  const typed = Tabletop.typedIn(form);
  if (!typed.length && !form.querySelector("[data-keeps-ticks]")) return Tabletop.dropDraft(form);
  const values = Object.fromEntries(controlsOf(form).map((control) => [nameOf(control), control[stateOf(control)]]));
  drafts.set(Tabletop.idOf(form), { typed, values, panel: form.closest("[data-panel]")?.dataset.panel });
}

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function restore(form) {
  const fresh = controlsOf(form).filter((control) => !met.has(control));
  for (const control of fresh) met.add(control);
  const values = (fresh.length && drafts.get(Tabletop.idOf(form))?.values) || {};
  const changed = fresh.filter((control) => nameOf(control) in values && control[stateOf(control)] !== values[nameOf(control)]);
  for (const control of changed) {
    control[stateOf(control)] = values[nameOf(control)];
    // The option that was picked has gone.
    if (control.selectedIndex < 0) control.selectedIndex = 0;
    form.dataset.dirty = "";
    unfold(control);
  }
  // A move's form shows what its ticks would do.
  changed.find((control) => control.matches(`select, [type=number], ${TICKS}`))?.dispatchEvent(new Event("change", { bubbles: true }));
}

// A panel's form may be fetched again, but a prompt that has left the page is settled.
function dropSettled() {
  const present = new Set(allForms().map(Tabletop.idOf));
  const settled = [...drafts].filter(([id, { panel }]) => !panel && !present.has(id));
  for (const [id] of settled) drafts.delete(id);
  return settled.flatMap(([, { typed }]) => typed);
}

// Such boxes work like radio buttons, except that all can be left blank.
function untickRivals(box) {
  const rivals = controlsOf(box.form).filter((each) => each !== box && each.dataset.oneOf === box.dataset.oneOf);
  for (const rival of rivals) rival.checked = false;
}

document.addEventListener("input", ({ target, target: { form } }) => {
  if (!form?.matches(FORMS)) return;
  if (target.matches("[data-one-of]:checked")) untickRivals(target);
  form.dataset.dirty = "";
  keep(form);
});

Tabletop.on("filled", () => allForms().forEach(restore));
Tabletop.on("placed", () => {
  allForms().forEach(restore);
  dropSettled();
});

addEventListener("DOMContentLoaded", () => {
  allForms().forEach(restore);
  const overtaken = dropSettled();
  if (overtaken.length) Tabletop.rescue(overtaken);
  const panels = [...document.querySelectorAll("[data-panel]")];
  for (const draft of drafts.values()) panels.filter(({ dataset }) => dataset.panel === draft.panel).forEach(unfold);
});
