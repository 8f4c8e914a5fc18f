// "Add an effect" on a move's full form, and the usual miss, spelled out where it applies.
"use strict";

(() => {
  const { form, input, all, kept, add, sources } = Rows;
  const { value, use, choose, fitToKind, game } = Steps;
  const picker = form.querySelector(".effect-picker");
  const search = picker.querySelector("input");
  const buttons = () => [...picker.querySelectorAll("[data-step]")];
  const saved = JSON.parse(document.querySelector("#names").textContent);
  const plain = (text) => text.toLowerCase().replaceAll("−", "-");
  let run;

  // Forward, ongoing and hold are in every game: saving adds those that it lacks.
  sources.modifiers = () => [...saved.modifiers, ...Object.entries(game.newModifiers)];

  function filter() {
    const words = plain(search.value).split(/\s+/);
    for (const button of buttons()) {
      const fits = [undefined, "", use()].includes(button.dataset.onlyFor);
      button.hidden = !fits || !words.every((word) => plain(button.textContent).includes(word));
    }
    for (const group of picker.querySelectorAll("section")) group.hidden = !group.querySelector("button:not([hidden])");
    const status = picker.querySelector("[data-none]");
    status.textContent = buttons().every((button) => button.hidden) ? status.dataset.none : "";
  }

  function addEffect({ kind, ...parameters }) {
    picker.close();
    const step = add("steps", run.querySelector(".cards"));
    input(step, "kind").value = kind;
    fitToKind(step, { reset: true });
    for (const [name, given] of Object.entries(parameters)) {
      const field = input(step, name);
      if (field.type === "checkbox") field.checked = given;
      else if (field.options) choose(field, given);
      else field.value = given;
    }
    step.firstElementChild.open = true;
    step.querySelector("summary").focus();
    input(step, "position").dispatchEvent(new Event("input", { bubbles: true }));
  }

  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-add-effect]")) {
      run = target.closest(".run");
      search.value = "";
      filter();
      picker.showModal();
    } else if (target.dataset.step) addEffect(JSON.parse(target.dataset.step));
    else if (target.matches(".effect-picker [data-close]")) picker.close();
  });

  // A search is no edit of the move, and Enter must not save it.
  search.addEventListener("input", (event) => {
    event.stopPropagation();
    filter();
  });
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (search.value.trim()) buttons().find((button) => !button.hidden)?.click();
  });

  const usualMiss = form.querySelector("[data-usual-miss]").content.firstElementChild;
  const marksItAgain = (step) =>
    value(step, "kind") === "track" &&
    value(step, "track") === game.missTrack &&
    value(step, "change") === "by" &&
    ["self", "actor"].includes(value(step, "who")) &&
    Number(value(step, "amount") || 1) > 0;

  form.addEventListener("rows:refresh", () => {
    for (const outcome of usualMiss.textContent.trim() ? all("outcomes") : []) {
      const own = outcome.querySelector(".run");
      const isWhole = use() !== "hook" || input(outcome, "instead").checked;
      const applies = value(outcome, "key") === "miss" && input(outcome, "usual_miss").checked && isWhole;
      if (!applies) own.querySelector(".usual-miss")?.remove();
      else if (!own.querySelector(".usual-miss")) own.prepend(usualMiss.cloneNode(true));
      const warning = own.querySelector("[data-doubled]");
      const isDoubled = kept("steps").some((step) => own.contains(step) && marksItAgain(step));
      if (warning && Boolean(warning.textContent) !== isDoubled) warning.textContent = isDoubled ? warning.dataset.doubled : "";
    }
  });
})();
