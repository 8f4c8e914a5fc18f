// Shows the emblems, and a photo's ring, in the colour that is ticked.

export function changed({ form }) {
  const hue = getComputedStyle(form.querySelector("[name=colour]:checked")).getPropertyValue("--hue");
  for (const sample of form.querySelectorAll(".emblem-choice .face, .crop")) sample.style.setProperty("--hue", hue);
}

// A redraw puts back the colour that is saved.
Tabletop.on("filled", (panel) => panel.querySelectorAll(".face-form [name=colour]:checked").forEach(changed));
