// What goes with each htmx request, what is done with its answer, and small helps inside forms.
"use strict";

(() => {
  const EVERY_TAP_COUNTS = "[data-each-tap], [data-saves]";
  const { screen } = Tabletop;
  // A form keeps its token until the server has answered, so a double tap or a retry counts once.
  const tokens = new WeakMap();
  const unanswered = new WeakMap();

  const textOf = (form) => form.querySelector("[name=words], [name=name]")?.value;
  const contentOf = (formData) => JSON.stringify([...formData].filter(([name]) => name !== "once").sort());
  const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");

  // htmx would queue a second tap, and send it once the first has spent the token.
  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.verb === "post" && event.target.matches(`.htmx-request:not(${EVERY_TAP_COUNTS})`)) event.preventDefault();
  });

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["Tabletop-Seat"] = screen.dataset.seat;
    if (detail.verb !== "post") return;
    const form = detail.elt;
    detail.headers["Tabletop-Cards"] = Tabletop.cardsShown();
    // A request that had to queue has forgotten which button was pressed.
    const pressed = detail.triggeringEvent?.submitter;
    if (pressed?.name && !detail.formData.getAll(pressed.name).includes(pressed.value)) {
      detail.formData.set(pressed.name, pressed.value);
    }
    const retry = unanswered.get(form) === contentOf(detail.formData);
    if (!tokens.has(form) || (form.matches(EVERY_TAP_COUNTS) && !retry)) tokens.set(form, newToken());
    detail.parameters.once = tokens.get(form);
    // Signing in from another tab changes the cookie.
    detail.headers["X-CSRFToken"] = document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? screen.dataset.csrf;
  });

  function finish(form, sent) {
    tokens.delete(form);
    Tabletop.clearNotice();
    if (textOf(form) !== sent) {
      // Its writer has typed on, and now starts from what was sent.
      if (form.elements?.was) form.elements.was.value = sent;
      return;
    }
    delete form.dataset.dirty;
    // From here on, the fields follow the server's markup again.
    if ("saves" in form.dataset) {
      for (const field of form.querySelectorAll("input:not([type=hidden]), textarea")) field.defaultValue = field.value;
      for (const option of form.querySelectorAll("option")) option.defaultSelected = option.selected;
    }
    form.reset?.();
    const { then } = form.dataset;
    if (!then) return;
    (form.closest(".move") ?? form.closest("details"))?.removeAttribute("open");
    if (then !== "fold") form.closest("dialog")?.close();
    if (then.startsWith("pane-")) {
      Tabletop.showTab(then);
      const pane = document.getElementById(then);
      pane.scrollTop = 0;
      Tabletop.ignoreTaps(pane);
      document.getElementById("toast").hidden = true;
    }
  }

  // Listening on the request itself, since htmx's later events need the form to be still in the page.
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
    const sent = textOf(elt);
    const isAction = requestConfig.verb === "post";
    const isPanel = "panel" in elt.dataset;
    const content = contentOf(requestConfig.formData);
    const address = elt.dataset.panel;
    const fail = () => {
      unanswered.set(elt, content);
      if (isAction || !elt.firstElementChild) Tabletop.notify(screen.dataset.saysOffline);
    };
    xhr.addEventListener("error", fail);
    xhr.addEventListener("timeout", fail);
    xhr.addEventListener("load", () => {
      if (isPanel && xhr.status === 200) {
        if (address === elt.dataset.panel) Tabletop.fillPanel(elt, xhr.responseText);
        return;
      }
      if (isAction && xhr.status === 200) finish(elt, sent);
      if (unanswered.delete(elt) && xhr.getResponseHeader("Tabletop-Repeated")) Tabletop.notify(screen.dataset.saysRepeated);
      // The server may have saved it before failing.
      if (xhr.status >= 500) unanswered.set(elt, content);
      if (!Tabletop.receive(xhr.responseText, { own: isAction })) Tabletop.notify(screen.dataset.saysError);
    });
  });

  document.addEventListener("input", ({ target }) => {
    if (!target.form) return;
    target.form.dataset.dirty = "";
    tokens.delete(target.form);
  });

  // Arrow keys tick each face that they pass, so only a real tap on the last die sends the faces.
  document.addEventListener("click", ({ target, detail: taps }) => {
    if (taps && target.matches("[data-faces] [type=radio]") && target.form.matches(":valid")) target.form.requestSubmit();
  });

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !target.matches("[name=other_number], button + .blank")) return;
    event.preventDefault();
    target.parentElement.querySelector("button").click();
  });

  document.addEventListener("click", ({ target }) => {
    const starter = target.closest("[data-starter]");
    const cell = target.closest("[data-proposes]");
    if (starter) {
      const input = starter.form.elements.words;
      input.value = starter.textContent.replace(/…$/, " ");
      input.focus();
    }
    if (cell) {
      const number = cell.form.querySelector(`[data-number="${cell.dataset.proposes}"]`);
      cell.closest("details").open = false;
      // The GM's button is only pointed out: the guide never makes the ruling.
      if (number?.type === "radio") number.click();
      number?.focus();
    }
  });
})();
