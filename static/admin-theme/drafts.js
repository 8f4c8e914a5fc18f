// Keeps a workshop form's unsaved work in the browser, for its account alone, until it is saved.
// A draft is named by its form's token. A tab takes up its own at once, and is offered any other.

const DAYS_KEPT = 30;
const END_LENGTH = 20;
const { account, root } = document.querySelector("[data-account][data-root]").dataset;
const bar = document.querySelector("[data-draft]");
const form = bar?.closest("form");
const here = location.pathname + location.search;

// Storage throws where it is full or switched off.
function tried(action) {
  try {
    return action() ?? true;
  } catch {
    return false;
  }
}

function shelf(storage, prefix) {
  const get = (id) => tried(() => JSON.parse(storage().getItem(prefix + id)) ?? false);
  const ids = () => (tried(() => Object.keys(storage())) || []).filter((key) => key.startsWith(prefix));
  return {
    get,
    all: () => ids().map((key) => get(key.slice(prefix.length))).filter(Boolean),
    set: (id, value) => tried(() => storage().setItem(prefix + id, JSON.stringify(value))),
    delete: (id) => tried(() => storage().removeItem(prefix + id)),
  };
}

const drafts = shelf(() => localStorage, `tabletop-draft:${account}:`);
const thisTab = shelf(() => sessionStorage, `tabletop-draft:${account}:`);

function dropSavedAndOld() {
  const [, saved, path] = document.cookie.match(/\bworkshop_saved=(\w+):([^;]*)/) ?? [];
  if (saved) {
    if (drafts.get(saved).page?.split("?")[0] === decodeURIComponent(path)) drafts.delete(saved);
    document.cookie = `workshop_saved=; path=${root}; max-age=0`;
  }
  for (const { token, at } of drafts.all()) if (Date.now() - at > DAYS_KEPT * 86_400_000) drafts.delete(token);
}

function listOthers(others) {
  const list = document.querySelector("[data-other-drafts]");
  if (!list) return;
  for (const draft of others.sort((a, b) => b.at - a.at)) {
    const row = list.querySelector("template").content.firstElementChild.cloneNode(true);
    const time = new Date(draft.at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    const summary = row.querySelector("summary");
    summary.textContent = summary.dataset.says.replace(/{(title|time)}/g, (_, name) => (name === "time" ? time : draft.title));
    // The words can be copied from here, even if their game has gone.
    row.querySelector("[data-words]").textContent = draft.words.join("\n");
    row.querySelector("[data-open]").addEventListener("click", () => open(draft));
    row.querySelector("[data-drop]").addEventListener("click", ({ target }) => {
      if (!confirm(target.dataset.drop)) return;
      drafts.delete(draft.token);
      row.remove();
      list.hidden = !list.querySelector(".notice");
    });
    list.append(row);
    list.hidden = false;
  }
}

function open(draft) {
  thisTab.set(draft.page, { token: draft.token });
  if (draft.replay) replay(draft);
  else location.assign(draft.page);
}

// The server draws the draft, with its rows, and merged with whatever was saved since.
function replay(draft) {
  // Should that fail, the next visit only offers it.
  thisTab.set(draft.page, { token: draft.token, failed: true });
  const csrf = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const carrier = Object.assign(document.createElement("form"), { method: "post", action: draft.page, hidden: true });
  for (const [name, value] of [...draft.fields, ["csrfmiddlewaretoken", csrf], ["_restore", "1"]]) {
    carrier.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  if (form) form.inert = true;
  document.body.append(carrier);
  HTMLFormElement.prototype.submit.call(carrier);
}

const isKept = (name) => name && name !== "csrfmiddlewaretoken";
const fields = () => [...new FormData(form)].filter(([name, value]) => isKept(name) && typeof value === "string");

function fillIn(draft) {
  const left = new Map();
  for (const [name, value] of draft.fields) left.set(name, [...(left.get(name) ?? []), value]);
  for (const control of form.querySelectorAll("input:not([type=file], [type=submit]), select, textarea")) {
    if (!isKept(control.name) || control.disabled) continue;
    const values = left.get(control.name) ?? [];
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = values.includes(control.value);
    else if (control.multiple) for (const option of control.options) option.selected = values.includes(option.value);
    else if (values.length) control.value = values.shift();
  }
  for (const type of ["input", "draft:restored"]) form.dispatchEvent(new Event(type, { bubbles: true }));
}

// Whoever types over a draft has begun something else, so it is kept under a token of its own.
function setAsideIfReplaced(draft, words) {
  const longest = draft.words.reduce((a, b) => (b.length > a.length ? b : a), "");
  const ends = [longest.slice(0, END_LENGTH), longest.slice(-END_LENGTH)];
  if (longest.length < 2 * END_LENGTH || words.some((text) => ends.some((end) => text.includes(end)))) return;
  const token = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join("");
  const aside = { ...draft, token, fields: draft.fields.map(([name, value]) => [name, name === "once" ? token : value]) };
  if (drafts.set(token, aside)) listOthers([aside]);
}

function follow() {
  const status = bar.querySelector("[role=status]");
  const discard = bar.querySelector("[data-discard]");
  const isFresh = bar.dataset.draft === "fresh";
  const untouched = isFresh && JSON.stringify(fields());
  let last = untouched;
  // The row of Save buttons stays in sight, far down a long form.
  const echo = Object.assign(document.createElement("span"), { className: "draft-echo", ariaHidden: "true" });
  [...form.querySelectorAll(".submit-row [type=submit]")].at(-1)?.after(echo);

  function say(state) {
    const text = status.dataset[state] ?? "";
    if (status.textContent !== text) status.textContent = text;
    echo.textContent = state === "restored" ? status.dataset.kept : text;
    discard.hidden = !state || state === "unkept";
  }

  function keep(state = "kept") {
    const [now, token] = [fields(), form.elements.once.value];
    if (form.inert || JSON.stringify(now) === last) return;
    last = JSON.stringify(now);
    if (last === untouched) return drafts.delete(token), say("");
    const typed = [...form.querySelectorAll("textarea, [type=text]")].filter((each) => !each.disabled);
    const draft = {
      token,
      page: here,
      at: Date.now(),
      replay: "replay" in bar.dataset,
      title: form.querySelector("[name=name], [name=label]")?.value || document.querySelector("#content h1").textContent.trim(),
      words: typed.map(({ value }) => value).filter((text) => text.trim()),
      fields: now,
    };
    if (status.textContent === status.dataset.restored && state !== "restored") setAsideIfReplaced(drafts.get(token) || draft, draft.words);
    thisTab.set(here, { token });
    say(drafts.set(token, draft) ? state : "unkept");
  }

  const own = thisTab.get(here);
  const draft = own && !own.failed && drafts.get(own.token);
  if (!isFresh) {
    keep(bar.dataset.draft === "restored" ? "restored" : "kept");
    // So that a reload or Back asks for the page, and doesn't post it again.
    history.replaceState(history.state, "");
  } else if (draft?.replay) return replay(draft);
  else if (draft) {
    fillIn(draft);
    keep("restored");
  }
  listOthers(drafts.all().filter(({ page, token }) => page === here && token !== form.elements.once.value));

  // After the page's other scripts have answered the same event.
  let timer;
  for (const type of ["input", "change", "click"]) {
    document.addEventListener(type, () => {
      clearTimeout(timer);
      timer = setTimeout(keep, 150);
    });
  }
  const flush = () => {
    if (timer) keep();
    clearTimeout(timer);
  };
  form.addEventListener("submit", flush);
  addEventListener("pagehide", flush);
  discard.addEventListener("click", () => {
    if (!confirm(discard.dataset.discard)) return;
    form.inert = true;
    drafts.delete(form.elements.once.value);
    location.replace(here);
  });
}

dropSavedAndOld();
// On the window, which hears it after the scripts that arrange the form.
addEventListener("DOMContentLoaded", () => (form ? follow() : listOthers(drafts.all())));
// A page that the browser kept whole may have been saved since, or be another account's.
addEventListener("pageshow", ({ persisted }) => persisted && form && location.replace(here));
