// Makes a part that the game lacks, without leaving a move's full form.
"use strict";

(() => {
  const { form, all, sources } = Rows;
  const { fitToKind, game } = Steps;
  const maker = form.querySelector(".part-maker");
  const picker = form.querySelector(".effect-picker");
  const search = picker.querySelector("input");
  const trouble = maker.querySelector("[role=alert]");
  const field = (name) => maker.querySelector(`[data-gives="${name}"]`);
  let isMaking;

  function fit() {
    for (const each of maker.querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== field("make").value;
  }

  function offer(collection, { names, game: fresh, ready }) {
    Object.assign(game, fresh);
    sources[collection] = () => [...names, ...(collection === "modifiers" ? Object.entries(game.newModifiers) : [])];
    if (collection === "stats") sources.rolled = () => [game.unchosen, ...names];
    const heading = picker.querySelector("section h3");
    const buttons = ready.map(([textContent, step]) => {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "action", textContent });
      button.dataset.step = step;
      return button;
    });
    heading.parentElement.replaceChildren(heading, ...buttons);
    for (const step of all("steps")) fitToKind(step);
    form.querySelector("[name=name]").dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function make() {
    if (isMaking) return;
    isMaking = true;
    const shown = [...maker.querySelectorAll("[data-gives]")].filter((each) => !each.closest("label").hidden);
    const part = Object.fromEntries(shown.map((each) => [each.dataset.gives, each.value]));
    const csrfmiddlewaretoken = document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? form.elements.csrfmiddlewaretoken.value;
    const body = new URLSearchParams({ part: JSON.stringify(part), csrfmiddlewaretoken });
    const answer = await fetch(maker.dataset.url, { method: "POST", body, redirect: "error", signal: AbortSignal.timeout(60_000) })
      .then((response) => response.json())
      .catch(() => ({ refusal: trouble.dataset.unreached }));
    isMaking = false;
    trouble.textContent = answer.refusal ?? "";
    if (answer.refusal) return;
    maker.close();
    offer(part.make, answer);
    form.querySelector("[data-made]").textContent = answer.told;
    // No effect comes with a stat, which is chosen on the roll.
    if (part.make === "stats") picker.close();
    search.value = part.name;
    search.dispatchEvent(new Event("input"));
  }

  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-opens-maker]")) {
      for (const input of maker.querySelectorAll("input")) input.value = "";
      if (picker.open) field("name").value = search.value;
      trouble.textContent = "";
      fit();
      maker.showModal();
    } else if (target.matches("[data-makes]")) make();
    else if (target.matches("[data-cancels]")) maker.close();
  });

  // This is no edit of the move, and Enter must not save it.
  maker.addEventListener("input", (event) => {
    event.stopPropagation();
    fit();
  });
  maker.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    make();
  });
})();
