// What runs off the side of a screen this wide, or is cut off by its box.
(width) => {
  const told = (what, element) => `${what}: ${element.outerHTML.replace(/\s+/g, " ").slice(0, 140)}`;
  const faults = [];
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const element of document.body.querySelectorAll(":not(input, select, textarea, svg, svg *)")) {
    // A box of one pixel holds text that is meant only for screen readers.
    if (!element.checkVisibility() || element.clientWidth <= 1 || element.closest(".visually-hidden")) continue;
    const { overflowX, overflowY } = getComputedStyle(element);
    const tooWide = element.scrollWidth > element.clientWidth + 1;
    const tooTall = element.scrollHeight > element.clientHeight + 1;
    if (tooWide && (overflowX !== "visible" || element.matches("button, label, .badge"))) faults.push(told("too wide", element));
    if (tooTall && ["hidden", "clip"].includes(overflowY)) faults.push(told("cut off", element));
    if (element.getBoundingClientRect().right > width + 1 && element.parentElement.getBoundingClientRect().right <= width + 1) {
      faults.push(told("off the side", element));
    }
  }
  return faults;
}
