// What goes with each htmx request, what is done with its answer, and small helps inside forms.

const { screen } = Tabletop;
// A form keeps its token until an action of its own has counted, however it is changed or redrawn
// meanwhile, so a retry counts once. `content` is what went with the token, or null if that varied.
const unanswered = new Tabletop.Kept("unanswered");
const inFlight = new Set();
// Another tab may have another seat, or have changed the browser's language.
const ofThePage = { "Tabletop-Seat": screen.dataset.seat, "Tabletop-Language": document.documentElement.lang };

const contentOf = (formData) => JSON.stringify([...formData].filter(([name]) => name !== "once").sort());

Tabletop.newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");

Tabletop.actionHeaders = () => ({
  ...ofThePage,
  "Tabletop-Cards": Tabletop.cardsShown(),
  // Signing in from another tab changes the cookie.
  "X-CSRFToken": document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? screen.dataset.csrf,
});

// htmx would queue a second tap, and send it once the first has spent the token.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.verb === "post" && event.target.matches(".htmx-request:not([data-each-tap])")) event.preventDefault();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, ofThePage);
  if (detail.verb !== "post") return;
  Object.assign(detail.headers, Tabletop.actionHeaders());
  // A request that had to queue has forgotten which button was pressed.
  const pressed = detail.triggeringEvent?.submitter;
  if (pressed?.name && !detail.formData.getAll(pressed.name).includes(pressed.value)) {
    detail.formData.set(pressed.name, pressed.value);
  }
  const earlier = unanswered.get(Tabletop.idOf(detail.elt));
  // Where each tap counts, only the same tap after a failure is a retry.
  const isSameTap = earlier?.content === contentOf(detail.formData) && !inFlight.has(earlier.once);
  const isRetry = detail.elt.matches("[data-each-tap]") ? isSameTap : earlier;
  detail.parameters.once = isRetry ? earlier.once : Tabletop.newToken();
});

function empty(form) {
  delete form.dataset.dirty;
  Tabletop.dropDraft(form);
  form.reset?.();
}

function moveOn(form) {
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

function receive(xhr, options) {
  if (!Tabletop.receive(xhr.responseText, options)) Tabletop.notify(screen.dataset.saysError);
}

// A new play is numbered by the version that made it.
const versionOf = (xhr) => Tabletop.parse(xhr.responseText).querySelector("[data-update]")?.dataset.update;

function onSilence(xhr, listener) {
  xhr.addEventListener("error", listener);
  xhr.addEventListener("timeout", listener);
}

function followAction(xhr, form, formData) {
  const [id, once, content] = [Tabletop.idOf(form), formData.get("once"), contentOf(formData)];
  const typed = Tabletop.typedIn(form);
  const answering = Tabletop.cardAbove(form);
  const isRetry = unanswered.get(id)?.once === once;
  const changed = isRetry && unanswered.get(id).content !== content;
  unanswered.set(id, { once, content: changed ? null : content });
  inFlight.add(once);
  xhr.addEventListener("loadend", () => inFlight.delete(once));
  onSilence(xhr, () => Tabletop.notify(screen.dataset.saysOffline));
  xhr.addEventListener("load", () => {
    const counted = xhr.status === 200;
    // A first tap is a repeat only of itself, when it was slow over the socket.
    const repeated = isRetry && xhr.getResponseHeader("Tabletop-Repeated");
    // A server that failed may have saved it first, and a refusal says nothing of an earlier tap.
    const answered = counted || (xhr.status < 500 && !isRetry && !xhr.followsSilence);
    if (answered && unanswered.get(id)?.once === once) unanswered.delete(id);
    if (counted) Tabletop.clearNotice();
    // Unless its writer has typed on.
    if (counted && Tabletop.typedIn(form).every((text) => typed.includes(text))) {
      if (!(repeated && changed)) empty(form);
      moveOn(form);
    }
    receive(xhr, { own: true });
    if (counted) Tabletop.showPlay(form.dataset.then === "pane-table" ? versionOf(xhr) : answering);
    if (repeated && changed) Tabletop.rescue(typed, screen.dataset.saysRepeatedUnchanged);
    else if (repeated) Tabletop.notify(screen.dataset.saysRepeated);
  });
}

function followReading(xhr, element) {
  const address = element.dataset.panel;
  onSilence(xhr, () => element.firstElementChild || Tabletop.notify(screen.dataset.saysOffline));
  xhr.addEventListener("load", () => {
    if (address === undefined || xhr.status !== 200) receive(xhr);
    else if (address === element.dataset.panel) Tabletop.fillPanel(element, xhr.responseText);
  });
}

// Listening on the request itself, since htmx's later events need the form to be still in the page.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  if (requestConfig.verb === "post") followAction(xhr, elt, requestConfig.formData);
  else followReading(xhr, elt);
});

// The code that crops a picture is fetched only by those who choose one.
document.addEventListener("change", async ({ target }) => target.dataset.module && (await import(target.dataset.module)).changed(target));

// Arrow keys tick each face that they pass, so only a real tap on the last die sends the faces.
document.addEventListener("click", ({ target, detail: taps }) => {
  if (taps && target.matches("[data-faces] [type=radio]") && target.form.matches(":valid")) target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !target.matches("[name=other_number], button + .blank input")) return;
  event.preventDefault();
  target.closest(".line, .choice").querySelector("button").click();
});

document.addEventListener("click", ({ target }) => {
  const starter = target.closest("[data-starter]");
  if (!starter) return;
  const input = starter.form.elements.words;
  input.value = starter.textContent.replace(/…$/, " ");
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.focus();
});
