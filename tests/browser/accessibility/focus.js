// What is wrong with the focus: where it is now, or on `everyControl` in turn, forwards and back.
(everyControl) => {
  const told = (what, element) => `${what}: ${element.outerHTML.replace(/\s+/g, " ").slice(0, 140)}`;

  function isOutlined(element) {
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(element);
    return outlineStyle !== "none" && parseFloat(outlineWidth) > 0 && opacity !== "0";
  }

  function isInSight(element) {
    return [...element.getClientRects()].some(({ left, top, width, bottom }) => {
      const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
      return element.contains(document.elementFromPoint(left + width / 2, middle));
    });
  }

  function faultsOf(element) {
    if (element === document.body || !element.checkVisibility()) return ["the focus is lost"];
    const ringed = element.matches("iframe") || [element, element.closest("label")].some((each) => each && isOutlined(each));
    return [...(ringed ? [] : [told("no focus ring", element)]), ...(isInSight(element) ? [] : [told("focus hidden", element)])];
  }

  const before = document.activeElement;
  if (!everyControl) return faultsOf(before);

  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex='0']")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(":disabled, [inert] *"),
  );
  const scrolled = [...document.querySelectorAll("html, dialog, main, .pane, aside")].map((box) => [box, box.scrollTop]);
  before.blur();
  const faults = [...controls, ...controls.toReversed()].flatMap((control) => {
    control.focus({ focusVisible: true });
    return control.tabIndex < 0 ? [told("out of the keyboard's reach", control)] : faultsOf(control);
  });
  document.activeElement.blur();
  before.focus({ focusVisible: false });
  for (const [box, top] of scrolled) box.scrollTop = top;
  return [...new Set(faults)];
}
