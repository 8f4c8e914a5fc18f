// The one place where a page says that something went wrong. It stays until it is dismissed.
"use strict";

(() => {
  const notice = document.getElementById("notice");
  const dialog = document.getElementById("dialog");

  Tabletop.notify = (...content) => {
    // An open dialog makes everything outside it inert.
    (dialog.open ? dialog : Tabletop.screen).append(notice);
    notice.querySelector("[data-text]").replaceChildren(...content);
    notice.hidden = false;
  };

  Tabletop.clearNotice = () => {
    notice.hidden = true;
  };

  Tabletop.rescue = (texts) => {
    const quotes = texts.map((text) => Object.assign(document.createElement("q"), { textContent: text }));
    Tabletop.notify(Tabletop.screen.dataset.saysOvertaken, ...quotes.flatMap((quote) => [" ", quote]));
  };

  notice.querySelector("[data-dismiss]").addEventListener("click", Tabletop.clearNotice);
  dialog.addEventListener("close", () => Tabletop.screen.append(notice));
})();
