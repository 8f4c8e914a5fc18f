// A move's page: each step sits under what it belongs to, and shows only its own kind's fields.
"use strict";

const Steps = (() => {
  const { form, section, input, cells, control, all, kept, title, add, freeKey, usual, sources } = Rows;
  if (!section("steps")) return;

  const kinds = JSON.parse(section("steps").dataset.kinds);
  const game = JSON.parse(document.querySelector("#effects").textContent);
  const saved = JSON.parse(document.querySelector("#names").textContent);
  const value = (card, name) => input(card, name).value;
  const fieldsOf = (step) => kinds[value(step, "kind")] ?? {};
  const runs = () => [...form.querySelectorAll(".run")];
  const lists = () => [...new Set(kept("options").map(listOf))];
  const listOf = (option) => value(option, "list_key") || input(option, "list_key").placeholder;
  const picks = () => kept("steps").filter((step) => value(step, "kind") === "choose");
  const use = () => form.elements.use?.value ?? form.closest("[data-use]").dataset.use;
  const seeded = [];
  const hasOwnRoll = (use) => !["hook", "trait", "advance", "creation"].includes(use);
  const dropSeeded = () => {
    for (const card of seeded) card.hidden = input(card, "DELETE").checked = !hasOwnRoll(use());
  };
  const holder = (run) => run.closest(".card");

  function nameOf(run) {
    const card = holder(run);
    if (!card) return run.dataset.run;
    const key = value(card, "key");
    if (card.dataset.of === "options") return `${listOf(card)}/${key}`;
    return value(card, "when") === "always" ? key : `${key}:${value(card, "when")}`;
  }

  function nest(step) {
    const matching = runs().filter((run) => nameOf(run) === value(step, "hook"));
    // An outcome or option may be removed and made anew in one save, each with steps of its own.
    const removed = (card) => Boolean(card && input(card, "DELETE")?.checked);
    const run = matching.find((each) => removed(holder(each)) === removed(step)) ?? matching[0];
    run?.querySelector(".cards").append(step);
  }

  function choose(select, key) {
    if (![...select.options].some((option) => option.value === key)) select.add(new Option(key, key));
    select.value = key;
  }

  function addMissingCells(step) {
    const blank = section("steps").querySelector("template").content;
    const drawn = cells(step).map((cell) => cell.dataset.cell);
    for (const name of Object.keys(fieldsOf(step)).filter((each) => !drawn.includes(each))) {
      const cell = blank.querySelector(`[data-cell="${name}"]`);
      const group = step.querySelector(cell.closest(".more") ? ".more .cells" : ".cells");
      group.insertAdjacentHTML("beforeend", cell.outerHTML.replaceAll("steps-__prefix__", step.dataset.row));
    }
  }

  function fitToKind(step, { reset = false } = {}) {
    addMissingCells(step);
    for (const cell of cells(step)) {
      const name = cell.dataset.cell;
      if (name === "kind" || name === "hook" || "standsIn" in cell.dataset) continue;
      const [field, usage] = [control(cell), fieldsOf(step)[name]];
      // Disabled fields aren't posted, which keeps a long move's request small.
      field.disabled = !usage;
      field.toggleAttribute("data-unused", !usage);
      if (!usage || field.matches(".ticks")) continue;
      if (usage.choices) {
        for (const option of field.options) option.hidden = option.disabled = !usage.choices.includes(option.value);
      }
      if (field.type === "checkbox") field.checked &&= !reset;
      else if (!field.value || (reset && !usage.carriesOver)) field.value = usage.usual ?? "";
    }
    for (const name of [...Object.keys(fieldsOf(step)), "hook"]) {
      const cell = cells(step).find((each) => each.dataset.cell === name);
      cell.parentElement.append(cell, ...(name === "amount" ? step.querySelectorAll("[data-stands-in]") : []));
    }
    hideUnusedChoices(step);
    if (fieldsOf(step).stat) fitStat(step, reset);
  }

  function hideUnusedChoices(step) {
    for (const [name, unused] of Object.entries(game.unusedChoices)) {
      for (const option of input(step, name)?.options ?? []) {
        if (unused.includes(option.value) && !option.selected) option.hidden = option.disabled = true;
      }
    }
  }

  // A blank stat means something, which differs by kind. So a new roll starts on neither.
  function fitStat(step, isNew) {
    const [select, kind] = [input(step, "stat"), value(step, "kind")];
    select.options[0].text = game.blankStats[kind] ?? "—";
    select.dataset.source = kind === "roll" ? "rolled" : "stats";
    if (isNew && kind === "roll" && saved.stats.length) choose(select, game.unchosen[0]);
  }

  sources.rolled = () => [game.unchosen, ...saved.stats];
  sources.only = () => kept("options").map((card) => [value(card, "key"), title(card)]);

  usual.steps = (step, name) => {
    const usage = fieldsOf(step)[name];
    return usage?.told ? "" : (usage?.usual ?? "");
  };
  sources.lists = () => lists().map((list) => [list, list]);
  // An option is named with its list only where another list has one with the same key.
  sources.options = () =>
    kept("options").map((card, _place, options) => {
      const key = value(card, "key");
      const shared = options.some((other) => other !== card && value(other, "key") === key);
      return shared ? [`${listOf(card)}/${key}`, `${title(card)} (${listOf(card)})`] : [key, title(card)];
    });
  sources.runs = () =>
    runs()
      .filter((run) => !run.closest(".removed"))
      .map((run) => [nameOf(run), holder(run) ? title(holder(run)) : run.dataset.title]);

  // Capturing, so that this comes before the page is refreshed.
  form.addEventListener(
    "input",
    ({ target }) => {
      const step = target.closest('[data-of="steps"]');
      if (step && target === input(step, "kind")) fitToKind(step, { reset: true });
      if (step && target === input(step, "hook")) nest(step);
      if (target.name === "use" && hasOwnRoll(use()) !== hasOwnRoll(form.dataset.use)) dropSeeded();
    },
    { capture: true },
  );

  form.addEventListener("rows:added", ({ target: card }) => {
    const previous = card.previousElementSibling;
    if (card.dataset.of === "steps") fitToKind(card);
    if (card.dataset.of === "options") input(card, "list_key").value = listOf(previous ?? card);
  });

  // A list is no use until a step picks from it, which is most often on a mixed outcome.
  function addPick(list) {
    const live = runs().filter((run) => !run.closest(".removed"));
    const [run] = ["mixed", "start"].flatMap((name) => live.filter((each) => nameOf(each) === name));
    const step = add("steps", run.querySelector(".cards"));
    input(step, "kind").value = "choose";
    fitToKind(step, { reset: true });
    choose(input(step, "options"), list);
    step.firstElementChild.open = true;
  }

  form.addEventListener("rows:asked", ({ target: button, detail: card }) => {
    if (card.dataset.of !== "options") return;
    const earlier = kept("options").filter((option) => option !== card).map(listOf);
    const list = input(card, "list_key");
    if ("newList" in button.dataset) list.value = freeKey(list.placeholder, earlier);
    if (earlier.includes(list.value) || use() === "hook") return;
    const waiting = picks().find((step) => ["", list.value].includes(value(step, "options")));
    if (waiting) choose(input(waiting, "options"), list.value);
    else addPick(list.value);
  });

  form.addEventListener("rows:refresh", () => {
    for (const step of all("steps")) {
      const run = step.closest(".run");
      if (run) choose(input(step, "hook"), nameOf(run));
    }
    for (const box of form.querySelectorAll('[data-cell="only"] .ticks input')) {
      const option = kept("options").find((card) => value(card, "key") === box.value);
      if (option) box.parentElement.lastChild.textContent = value(option, "label");
    }
    form.dataset.use = use();
    for (const part of form.querySelectorAll('fieldset[class*="for-"]')) {
      part.hidden = !part.matches(`.for-${use()}`) && !part.querySelector(".errorlist");
    }
    const hasOutcomes = section("outcomes").querySelector(".card:not([hidden])");
    section("outcomes").hidden = ["trait", "creation"].includes(use()) && !hasOutcomes;
    const known = lists();
    if (known.length === 1) for (const step of picks()) choose(input(step, "options"), known[0]);
    form.querySelector("[data-new-list]").hidden = !known.length;
    const judged = kept("steps").some((step) => value(step, "kind") === "judge");
    const judgements = form.querySelector(".judgements");
    judgements.hidden = !judged && !judgements.querySelector(".card");
    let list;
    for (const option of all("options")) {
      const previous = list;
      list = listOf(option);
      option.dataset.heads = list === previous || known.length < 2 ? "" : list;
    }
  });

  if ("fresh" in section("steps").dataset) {
    const roll = add("steps");
    input(roll, "kind").value = "roll";
    fitToKind(roll, { reset: true });
    choose(input(roll, "hook"), "start");
    for (const key of ["success", "mixed", "miss"]) input(add("outcomes"), "key").value = key;
    seeded.push(...all());
    for (const card of seeded) card.firstElementChild.open = true;
    dropSeeded();
  }
  for (const step of all("steps")) {
    fitToKind(step);
    nest(step);
  }

  return { value, use, choose, fitToKind, game };
})();
