// The page that orders a game's moves. The form posts their keys in the order of the list.
"use strict";

document.querySelector(".ordering").parentElement.addEventListener("click", ({ target }) => {
  if (!target.dataset.shift) return;
  const row = target.closest("li");
  const top = row.getBoundingClientRect().top;
  // Moving the neighbour keeps the focus on the button, and scrolling keeps it under the finger.
  if (target.dataset.shift === "up") row.after(row.previousElementSibling ?? "");
  else row.before(row.nextElementSibling ?? "");
  scrollBy(0, row.getBoundingClientRect().top - top);
});
