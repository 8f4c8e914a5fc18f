// A move's page: each step sits under what it hangs on, and shows only its own kind's fields.
"use strict";

(() => {
  const { form, section, input, cells, control, all, kept, title, add, usual, sources } = Rows;
  if (!section("steps")) return;

  const kinds = JSON.parse(section("steps").dataset.kinds);
  const value = (card, name) => input(card, name).value;
  const fieldsOf = (step) => kinds[value(step, "kind")] ?? {};
  const runs = () => [...form.querySelectorAll(".run")];
  const holder = (run) => run.closest(".card");

  function hookOf(run) {
    const card = holder(run);
    if (!card) return run.dataset.hook;
    const key = value(card, "key");
    if (card.dataset.of === "options") return `${value(card, "list_key")}/${key}`;
    return value(card, "when") === "always" ? key : `${key}:${value(card, "when")}`;
  }

  function nest(step) {
    const matching = runs().filter((run) => hookOf(run) === value(step, "hook"));
    // An outcome or option may be removed and made anew in one save, each with steps of its own.
    const removed = (card) => Boolean(card && input(card, "DELETE")?.checked);
    const run = matching.find((each) => removed(holder(each)) === removed(step)) ?? matching[0];
    run?.querySelector(".cards").append(step);
  }

  function choose(select, key) {
    if (![...select.options].some((option) => option.value === key)) select.add(new Option(key, key));
    select.value = key;
  }

  function fitToKind(step, { reset = false } = {}) {
    for (const cell of cells(step)) {
      const name = cell.dataset.cell;
      if (name === "kind" || name === "hook") continue;
      const [field, usage] = [control(cell), fieldsOf(step)[name]];
      // Disabled fields aren't posted, which keeps a long move's request small.
      field.disabled = !usage;
      field.toggleAttribute("data-unused", !usage);
      if (!usage) continue;
      if (usage.choices) {
        for (const option of field.options) option.hidden = option.disabled = !usage.choices.includes(option.value);
      }
      const carriesOver = ["text", "when", "if_picked"].includes(name);
      if (field.type === "checkbox") field.checked &&= !reset;
      else if (!field.value || (reset && !carriesOver)) field.value = usage.usual;
    }
  }

  // A step's summary leaves out defaults, but would say too little without these.
  const alwaysTold = { condition: "action", track: "amount", stat: "amount", bond: "amount" };
  usual.steps = (step, name) => {
    const told = alwaysTold[value(step, "kind")] === name;
    return told ? "" : (fieldsOf(step)[name]?.usual ?? "");
  };
  sources.lists = () => kept("options").map((card) => Array(2).fill(value(card, "list_key")));
  sources.options = () => kept("options").map((card) => [value(card, "key"), title(card)]);
  sources.hooks = () =>
    runs()
      .filter((run) => !run.closest(".removed"))
      .map((run) => [hookOf(run), holder(run) ? title(holder(run)) : run.dataset.title]);

  // Capturing, so that this comes before the page is refreshed.
  form.addEventListener(
    "input",
    ({ target }) => {
      const step = target.closest('[data-of="steps"]');
      if (step && target === input(step, "kind")) fitToKind(step, { reset: true });
      if (step && target === input(step, "hook")) nest(step);
    },
    { capture: true },
  );

  form.addEventListener("rows:added", ({ target: card }) => {
    const previous = card.previousElementSibling;
    if (card.dataset.of === "steps") fitToKind(card);
    if (card.dataset.of === "options" && previous) input(card, "list_key").value = value(previous, "list_key");
  });

  form.addEventListener("rows:refresh", () => {
    for (const step of all("steps")) {
      const run = step.closest(".run");
      if (run) choose(input(step, "hook"), hookOf(run));
    }
    const judged = kept("steps").some((step) => value(step, "kind") === "judge");
    const judgements = form.querySelector(".judgements");
    judgements.hidden = !judged && !judgements.querySelector(".card");
    let list;
    for (const option of all("options")) {
      const previous = list;
      list = value(option, "list_key");
      option.dataset.heads = list === previous ? "" : list;
    }
  });

  if ("fresh" in section("steps").dataset) {
    const roll = add("steps");
    input(roll, "kind").value = "roll";
    choose(input(roll, "hook"), "start");
    for (const key of ["success", "mixed", "miss"]) input(add("outcomes"), "key").value = key;
    for (const card of all()) card.firstElementChild.open = true;
  }
  for (const step of all("steps")) {
    fitToKind(step);
    nest(step);
  }
})();
