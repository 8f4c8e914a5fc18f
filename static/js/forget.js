// What was typed under an account is wiped by the first page that this tab shows once it is signed out.

try {
  for (const key of Object.keys(sessionStorage)) {
    if (/^tabletop-kept:\d+:/.test(key)) sessionStorage.removeItem(key);
  }
} catch {
  // Storage is switched off, so nothing was kept.
}
