// Gives the dialog an entry in the history, so that Back closes it and a reload opens it again.
// Closing it leaves the entry empty, to be used again or skipped: going back from a script would
// cancel whichever link or dialog was tapped next.

const dialog = document.getElementById("dialog");
const isOnTop = () => history.state?.dialog !== undefined;
let wasOnTop = isOnTop();

function reopen() {
  // The pause stays above everything.
  if (history.state?.dialog && !document.querySelector("dialog[open]")) Tabletop.openDialog(history.state.dialog);
}

Tabletop.on("dialog", (opened) => {
  if (!isOnTop()) {
    history.replaceState({ beneathDialog: true }, "");
    history.pushState(null, "");
  }
  history.replaceState({ dialog: opened }, "");
  wasOnTop = true;
});

dialog.addEventListener("close", () => {
  if (!dialog.open && isOnTop()) history.replaceState({ dialog: null }, "");
});

addEventListener("popstate", ({ state }) => {
  const cameDown = wasOnTop && state?.beneathDialog;
  wasOnTop = isOnTop();
  if (!cameDown) return reopen();
  Tabletop.rememberTab();
  if (dialog.open) dialog.close();
  else history.back();
});

addEventListener("DOMContentLoaded", reopen);
