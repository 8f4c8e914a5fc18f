// Stands in for a screen reader: notes what is added to a live region that isn't hidden or inert.
window.heard = [];

addEventListener("DOMContentLoaded", () => {
  const LIVE = "[aria-live], [role=log], [role=status], [role=alert], output";

  function note({ target, addedNodes, type }) {
    const region = (target.closest ? target : target.parentElement)?.closest(LIVE);
    const modal = [...document.querySelectorAll(":modal")].at(-1);
    if (!region?.checkVisibility() || region.closest("[aria-hidden], [inert]") || modal?.contains(region) === false) return;
    for (const node of type === "characterData" ? [target] : addedNodes) {
      if (node.isConnected) heard.push(node.textContent.replace(/\s+/g, " ").trim());
    }
  }

  new MutationObserver((records) => records.forEach(note)).observe(document.body, { childList: true, characterData: true, subtree: true });
});
