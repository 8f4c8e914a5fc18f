// Says what isn't saved: on the field, in the header, to a screen reader, and in a list with a way out.

const button = document.getElementById("unsaved");
const notice = document.getElementById("notice");
const { content: pattern, dataset: says } = document.getElementById("unsaved-item");
let unsaved = [];

const element = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);
const sentence = (state, label) => says[state].replace("{field}", () => label);

// Inside the label, it is read out with the field's name.
Tabletop.markUnsaved = (field, fault) => {
  const mark = field.parentElement.querySelector(".unsaved-mark");
  const text = fault && (fault === "refused" ? says.markRefused : says.markWaiting);
  field.ariaInvalid = fault === "refused" ? "true" : null;
  if (mark?.textContent === text) return;
  mark?.remove();
  if (text) field.after(element("small", text, { className: "unsaved-mark" }));
};

Tabletop.tellOfSave = (state, label) => Tabletop.say(sentence(state, label));

function itemFor([id, { label, text, fault, refusal }]) {
  const item = pattern.firstElementChild.cloneNode(true);
  item.dataset.unsaved = id;
  item.lastElementChild.append(" ", element("q", text));
  item.prepend(element("strong", sentence(fault, label)), refusal);
  return item;
}

Tabletop.listUnsaved = () => Tabletop.notify(...unsaved.map(itemFor));

Tabletop.showUnsaved = (saves) => {
  unsaved = saves;
  button.hidden = !saves.length;
  for (const item of notice.querySelectorAll("[data-unsaved]")) {
    if (saves.some(([id]) => id === item.dataset.unsaved)) continue;
    item.remove();
    if (!notice.querySelector("[data-unsaved]")) Tabletop.clearNotice();
  }
};

button.addEventListener("click", () => {
  Tabletop.listUnsaved();
  Tabletop.focus(notice);
});

notice.addEventListener("click", ({ target }) => {
  if (target.dataset.does) Tabletop.emit(target.dataset.does, target.closest("[data-unsaved]").dataset.unsaved);
});
