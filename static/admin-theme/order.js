// The page that orders a game's moves. The form posts their keys in the order of the list.
"use strict";

document.querySelector(".ordering").closest("form").addEventListener("click", ({ target }) => {
  if (!target.dataset.shift) return;
  const row = target.closest("li");
  const top = row.getBoundingClientRect().top;
  // Moving the neighbour keeps the focus on the button, and scrolling keeps it under the finger.
  if (target.dataset.shift === "up") row.after(row.previousElementSibling ?? "");
  else row.before(row.nextElementSibling ?? "");
  scrollBy(0, row.getBoundingClientRect().top - top);
});

// A draft's keys have been written into the inputs in its own order, which the rows now take.
document.addEventListener("draft:restored", ({ target: form }) => {
  const keys = new FormData(form).getAll("move");
  const place = (row) => (keys.includes(row.dataset.move) ? keys.indexOf(row.dataset.move) : keys.length);
  for (const list of form.querySelectorAll(".ordering")) {
    for (const row of list.children) row.querySelector("input").value = row.dataset.move;
    list.append(...[...list.children].sort((a, b) => place(a) - place(b)));
  }
});
