// Sends a workshop form only when it can arrive: with a connection, a sign-in and a fresh CSRF token.

const PATIENCE = 15_000;
const cleared = new WeakSet();
const asking = new WeakSet();

async function obstacleTo(form) {
  const { check, account } = form.elements.once.dataset;
  try {
    const response = await fetch(check, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
    if (response.type === "opaqueredirect") return "signed-out";
    const now = await response.json();
    if (now.account !== account) return "signed-out";
    // Signing in again, in any tab, has changed it.
    form.elements.csrfmiddlewaretoken.value = now.csrf;
    return "";
  } catch {
    return "offline";
  }
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.elements.once?.dataset.check || event.defaultPrevented || cleared.has(form)) return;
  event.preventDefault();
  if (asking.has(form)) return;
  asking.add(form);
  const obstacle = await obstacleTo(form);
  asking.delete(form);
  for (const notice of form.querySelectorAll("[data-unsent]")) {
    notice.hidden = notice.dataset.unsent !== obstacle;
    if (!notice.hidden) notice.focus();
  }
  if (obstacle) return;
  cleared.add(form);
  form.requestSubmit(submitter?.form === form ? submitter : undefined);
  cleared.delete(form);
});
