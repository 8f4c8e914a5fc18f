// Brings live markup into line with new markup, keeping every node that can stay.
// Only attributes are copied, never properties, so what a person typed or ticked survives.

// These belong to the browser or to our scripts, and not to the server.
const LOCAL_ATTRIBUTES = new Set(["open", "data-dirty", "data-here", "hx-sync", "tabindex"]);

function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const control = node.matches("label") ? (node.control ?? node) : node;
  const value = control.matches("button, option, [type=checkbox], [type=radio]") ? control.value : "";
  // htmx marks a form that is in flight, and would drop its queued taps if it were replaced.
  const style = [...node.classList].find((name) => name !== "htmx-request");
  const described = `${style} ${control.getAttribute("name")} ${value}`;
  return `${node.nodeName} ${node.getAttribute("id") ?? node.dataset.key ?? described}`;
}

function morphAttributes(node, wanted) {
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && !LOCAL_ATTRIBUTES.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (!LOCAL_ATTRIBUTES.has(name) && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

function morph(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const samePanel = node.dataset.panel && node.dataset.panel === wanted.dataset.panel;
  morphAttributes(node, wanted);
  if (!samePanel) morphChildren(node, wanted);
}

// Moving a node drops its focus, so the one that has it stays put and the others move.
function arrange(parent, children) {
  let cursor = parent.firstChild;
  for (const child of children) {
    const anchored = child.parentNode === parent && child.contains(document.activeElement);
    if (child === cursor || anchored) cursor = child.nextSibling;
    else parent.insertBefore(child, cursor);
  }
}

function morphChildren(parent, wantedParent) {
  const spare = [...parent.childNodes].map((node) => ({ node, key: identity(node) }));
  const children = [...wantedParent.childNodes].map((wanted) => {
    const key = identity(wanted);
    const place = spare.findIndex((each) => each.key === key);
    if (place < 0) return wanted;
    const [{ node }] = spare.splice(place, 1);
    morph(node, wanted);
    return node;
  });
  for (const { node } of spare) node.remove();
  arrange(parent, children);
}

// The other scripts add to this, in the order in which the page lists them.
window.Tabletop = { screen: document.getElementById("table"), morph, morphChildren, arrange };
Tabletop.parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
Tabletop.emit = (name, detail) => document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
Tabletop.on = (name, listener) => document.addEventListener(`table:${name}`, (event) => listener(event.detail));
