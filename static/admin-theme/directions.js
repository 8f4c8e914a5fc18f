// An amount is stored with a sign, and edited as a word and a size: "Lose 2", "Heal 2".
"use strict";

(() => {
  const { form, input, all } = Rows;
  const { value, game } = Steps;
  const standIn = (step, name) => step.querySelector(`[data-cell="${name}"] :is(select, input)`);

  // The words for up and down, or nothing where the amount has no sign.
  function waysOf(step) {
    const { number, roll, holding } = game.ways;
    switch (value(step, "kind")) {
      case "track":
        if (value(step, "change") === "maximum") return number;
        return ["by", "place"].includes(value(step, "change")) && (game.trackWays[value(step, "track")] ?? number);
      case "tie":
        return value(step, "deed") === "change" && holding;
      case "bonus":
        return value(step, "effect") === "bonus" && roll;
      case "add_to_roll":
        return roll;
      default:
        return ["stat", "bond", "shift_result"].includes(value(step, "kind")) && number;
    }
  }

  function isAmountRead(step) {
    const kind = value(step, "kind");
    if (kind === "bonus") return value(step, "effect") === "bonus";
    if (kind === "condition") return !value(step, "condition") && value(step, "action") !== "clear-all";
    return kind !== "track" || !["full", "half"].includes(value(step, "change"));
  }

  function addStandIns(step, amount) {
    const cell = amount.closest(".cell");
    cell.insertAdjacentHTML("afterend", form.querySelector("[data-directions]").innerHTML.replaceAll("ROW", step.dataset.row));
    const errors = cell.querySelector(".errorlist");
    if (!errors) return;
    standIn(step, "size").after(errors);
    for (const name of ["aria-invalid", "aria-describedby"]) {
      if (amount.hasAttribute(name)) standIn(step, "size").setAttribute(name, amount.getAttribute(name));
      amount.removeAttribute(name);
    }
  }

  function show(step) {
    const [amount, ways] = [input(step, "amount"), waysOf(step)];
    if (!amount) return;
    if (ways && !standIn(step, "size")) addStandIns(step, amount);
    const [direction, size] = [standIn(step, "direction"), standIn(step, "size")];
    amount.toggleAttribute("data-unused", amount.disabled || Boolean(ways) || !isAmountRead(step));
    for (const each of size ? [direction, size] : []) each.toggleAttribute("data-unused", !ways);
    if (!ways) return;
    ways.forEach((word, place) => direction.options[place].text === word || (direction.options[place].text = word));
    if (step.dataset.amount === amount.value) return;
    step.dataset.amount = amount.value;
    direction.value = Number(amount.value) < 0 ? -1 : 1;
    size.value = Math.abs(amount.value || 1);
  }

  // Capturing, so that the amount is right before anything else reads the form.
  form.addEventListener(
    "input",
    ({ target }) => {
      if (!target.closest("[data-stands-in]")) return;
      const step = target.closest(".card");
      const amount = standIn(step, "direction").value * Math.abs(standIn(step, "size").value || 1);
      step.dataset.amount = input(step, "amount").value = amount;
    },
    { capture: true },
  );
  form.addEventListener("rows:refresh", () => all("steps").forEach(show));
})();
