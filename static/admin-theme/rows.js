// The cards of a game's or a move's page: adding, ordering, and summing each up in a line.
"use strict";

const Rows = (() => {
  const form = document.querySelector("#game_form, #move_form, #playbook_form");
  const section = (name) => form.querySelector(`[data-rows="${name}"]`);
  const input = (card, name) => form.elements[`${card.dataset.row}-${name}`];
  const cells = (card) => [...card.firstElementChild.querySelectorAll(".cell")];
  const control = (cell) => cell.querySelector(".ticks, input, select, textarea");
  const all = (name) => [...form.querySelectorAll(name ? `[data-of="${name}"]` : ".card")];
  const kept = (name) => all(name).filter((card) => !card.closest(".removed"));
  const title = (card) => card.querySelector("strong").textContent;
  const ticked = (boxes) => [...boxes.querySelectorAll(":checked")].map((box) => box.parentElement.textContent.trim());
  const read = (field) => (field.type === "checkbox" ? field.checked : (field.value ?? ticked(field).join(", ")));

  // Another script may add to these: what each card's field usually holds, and each select's options.
  const usual = {};
  const sources = {};
  const saved = JSON.parse(document.querySelector("#names").textContent);
  const offered = new WeakMap();

  const slug = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 56);

  function freeKey(stem, taken) {
    let key = stem;
    for (let number = 2; taken.includes(key); number++) key = `${stem}-${number}`;
    return key;
  }

  function add(name, parent = section(name).querySelector(".cards")) {
    const total = form.elements[`${name}-TOTAL_FORMS`];
    const markup = section(name).querySelector("template").innerHTML;
    parent.insertAdjacentHTML("beforeend", markup.replaceAll("__prefix__", total.value++));
    const card = parent.lastElementChild;
    if (input(card, "label")) suggestKey(input(card, "label"));
    card.dispatchEvent(new Event("rows:added", { bubbles: true }));
    return card;
  }

  function usualValue(card, name) {
    if (usual[card.dataset.of]) return usual[card.dataset.of](card, name);
    const blank = section(card.dataset.of).querySelector("template").content;
    return read(control(blank.querySelector(`[data-cell="${name}"]`)));
  }

  function shownValue(field) {
    if (field.type === "checkbox") return field.checked ? "✓" : "✕";
    return field.value && field.selectedOptions ? field.selectedOptions[0].text : read(field);
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function sumUp(card) {
    const [first, ...rest] = cells(card);
    const heading = card.querySelector("strong");
    heading.textContent = shownValue(control(first)) || heading.dataset.blank;
    const telling = rest.filter((cell) => {
      const name = cell.dataset.cell;
      if (cell.hidden || ["key", "hook", "list_key"].includes(name)) return false;
      return String(read(control(cell))) !== String(usualValue(card, name));
    });
    card.querySelector(".gist").replaceChildren(
      ...telling.map((cell) => {
        const value = shownValue(control(cell));
        if (cell.dataset.cell === "text") return element("q", value);
        return element("span", element("small", cell.querySelector("label").textContent), value);
      }),
    );
  }

  function hideIdleCells(card) {
    for (const cell of cells(card)) {
      const [name, value] = control(cell).dataset.shownIf?.split("=") ?? [];
      const decider = name && (name === "use" ? form.elements.use : input(card, name));
      const idle = decider && !("unused" in decider.dataset) && !value.split(",").includes(decider.value);
      cell.hidden = Boolean(idle) || "unused" in control(cell).dataset;
    }
  }

  function namesIn(name) {
    if (sources[name]) return sources[name]();
    if (!section(name)) return saved[name] ?? [];
    const here = new Set(all(name).map((card) => input(card, "key").value));
    const elsewhere = "paged" in section(name).dataset ? (saved[name] ?? []).filter(([key]) => !here.has(key)) : [];
    return [...kept(name).map((card) => [input(card, "key").value, title(card)]), ...elsewhere];
  }

  // Returns the cards whose selects have changed.
  function fillSelects() {
    const [known, changed] = [{}, new Set()];
    for (const select of form.querySelectorAll("select[data-source], select[data-adds]")) {
      const name = select.dataset.source ?? select.dataset.adds;
      // A long list is put only in the selects that can be seen.
      known[name] ??= name.split(" ").flatMap(namesIn);
      if (!sources[name] && !section(name) && select.closest(".card > details:not([open])")) continue;
      const chosen = select.value;
      const options = new Map(name === "runs" ? [] : [["", select.options[0].text]]);
      for (const [key, label] of known[name]) if (key) options.set(key, label);
      if (!options.has(chosen)) options.set(chosen, chosen);
      // Rebuilding a select closes it, so only when it has to change.
      if (offered.get(select) === String([...options]) && select.length === options.size) continue;
      offered.set(select, String([...options]));
      select.replaceChildren(...[...options].map(([key, label]) => new Option(label, key)));
      select.value = chosen;
      changed.add(select.closest(".card"));
    }
    return changed;
  }

  function tick(adder) {
    const boxes = adder.parentElement.querySelector("div.ticks");
    let box = [...boxes.querySelectorAll("input")].find((each) => each.value === adder.value);
    if (!box) {
      box = Object.assign(element("input"), { type: "checkbox", name: adder.dataset.to, value: adder.value });
      boxes.append(element("div", element("label", box, adder.selectedOptions[0].text)));
    }
    box.checked = true;
    adder.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function refresh({ only } = {}) {
    const cards = only ? [only] : all();
    for (const card of all()) card.classList.toggle("removed", input(card, "DELETE")?.checked ?? false);
    form.dispatchEvent(new Event("rows:refresh"));
    cards.forEach(hideIdleCells);
    // Selects are filled from the cards' headings, and the cards' summaries from the selects.
    cards.forEach(sumUp);
    for (const card of fillSelects()) if (card) sumUp(card);
  }

  // The server would fill the key too, but steps and selects need it before the page is saved.
  function suggestKey(field) {
    const [, prefix = "", name] = field.name.match(/^(.*-)?(\w+)$/) ?? [];
    if (name === "key") field.dataset.typed = "";
    const key = form.elements[`${prefix}key`];
    const free = key?.type === "text" && !key.disabled && !key.defaultValue && !("typed" in key.dataset);
    if (!free || !["name", "label", "title"].includes(name)) return;
    const card = field.closest(".card");
    const others = card && all(card.dataset.of).filter((other) => other !== card);
    // Only the server knows which keys a game can't have.
    const taken = others?.map((other) => input(other, "key").value) ?? key.dataset.taken?.split(" ");
    if (taken) key.value = freeKey(slug(field.value) || "x", taken);
  }

  form.addEventListener("input", ({ target }) => {
    suggestKey(target);
    // A game has hundreds of cards, and none depends on another but through its selects.
    refresh({ only: form.id === "game_form" && target.closest(".card") });
  });

  // Arrow keys change a closed select at each press, so from the keyboard it takes Enter to add.
  let browsing = false;
  form.addEventListener("pointerdown", () => (browsing = false));
  form.addEventListener("keydown", (event) => {
    browsing = event.key !== "Enter";
    if (browsing || !event.target.dataset.adds || !event.target.value) return;
    event.preventDefault();
    tick(event.target);
  });
  form.addEventListener("change", ({ target }) => {
    if (target.dataset.adds && target.value && !browsing) tick(target);
  });
  form.addEventListener("focusout", ({ target }) => {
    if (target.dataset.adds && target.value) tick(target);
  });

  form.addEventListener("toggle", fillSelects, { capture: true });

  form.addEventListener("click", ({ target }) => {
    if (target.dataset.add) {
      const card = add(target.dataset.add, target.parentElement.querySelector(".cards"));
      target.dispatchEvent(new CustomEvent("rows:asked", { bubbles: true, detail: card }));
      card.firstElementChild.open = true;
      control(cells(card)[0]).focus();
    } else if (target.dataset.shift) {
      const card = target.closest(".card");
      if (target.dataset.shift === "up") card.previousElementSibling?.before(card);
      else card.nextElementSibling?.after(card);
      target.focus();
    } else return;
    refresh();
  });

  // Whoever reads the form gets the cards' order and removals: a save, a draft or the preview.
  form.addEventListener("formdata", ({ formData }) => {
    all().forEach((card, position) => {
      formData.set(`${card.dataset.row}-position`, position);
      if (card.closest(".removed")) formData.set(`${card.dataset.row}-DELETE`, "on");
    });
  });

  // Django draws the page's own fields, and has no place for a select beside their boxes.
  for (const adder of form.querySelectorAll("[data-adds]:not(.cell *)")) form.querySelector(`#id_${adder.dataset.to}`).after(adder);

  // A refused page comes back in the order of its forms, not of its cards.
  const place = (card) => Number(input(card, "position")?.value ?? 0);
  for (const card of all().sort((a, b) => place(a) - place(b))) card.parentElement.append(card);
  document.addEventListener("DOMContentLoaded", () => refresh());

  return { form, section, input, cells, control, all, kept, title, add, freeKey, usual, sources };
})();
