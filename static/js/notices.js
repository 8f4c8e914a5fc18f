// The one place where a page says that something went wrong. It stays until it is dismissed.

const notice = document.getElementById("notice");
const dialog = document.getElementById("dialog");

Tabletop.notify = (...content) => {
  // An open dialog makes everything outside it inert.
  (dialog.open ? dialog : Tabletop.screen).append(notice);
  notice.querySelector("[data-text]").replaceChildren(...content);
  notice.classList.remove("low");
  notice.hidden = false;
  giveWay();
};

Tabletop.clearNotice = () => (notice.hidden = true);

Tabletop.rescue = (texts, why = Tabletop.screen.dataset.saysOvertaken) => {
  const quotes = texts.map((text) => Object.assign(document.createElement("q"), { textContent: text }));
  const words = quotes.length ? [Tabletop.screen.dataset.saysWritten, ...quotes] : [];
  Tabletop.notify(why, ...words.flatMap((each) => [" ", each]));
};

// It moves to the other end of the screen sooner than cover the focused control.
function giveWay() {
  const focused = document.activeElement;
  if (notice.hidden || notice.contains(focused) || !focused.matches(":focus-visible")) return;
  const [own, other] = [notice, focused].map((element) => element.getBoundingClientRect());
  if (other.bottom > own.top && other.top < own.bottom) notice.classList.toggle("low", other.top + other.bottom < innerHeight);
}

document.addEventListener("focusin", giveWay);
document.addEventListener("scroll", giveWay, true);
notice.querySelector("[data-dismiss]").addEventListener("click", Tabletop.clearNotice);
dialog.addEventListener("close", () => Tabletop.screen.append(notice));
