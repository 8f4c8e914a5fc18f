// Sends a `data-by-socket` form over the open socket. Unless that succeeds, it is posted as usual, with the same token.

const PATIENCE_MS = 2000;
let lastId = 0;

// The answer's body, null if it didn't count, or undefined if that isn't known.
function ask(socket, post) {
  const id = ++lastId;
  const over = new AbortController();
  return new Promise((resolve) => {
    const hear = ({ data }) => {
      const { answers, body } = JSON.parse(data);
      if (answers === id) resolve(body ?? null);
    };
    socket.addEventListener("message", hear, { signal: over.signal });
    socket.addEventListener("close", () => resolve(), { signal: over.signal });
    setTimeout(resolve, PATIENCE_MS);
    socket.send(JSON.stringify({ id, ...post }));
  }).finally(() => over.abort());
}

// The request stays htmx's, so whatever follows a POST follows this too.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  const socket = requestConfig.verb === "post" && elt.matches("[data-by-socket]") && Tabletop.soundSocket();
  if (!socket) return;
  const post = xhr.send.bind(xhr);
  const headers = Object.fromEntries(Object.entries(requestConfig.headers).map(([name, value]) => [name, `${value}`]));
  xhr.send = async (body) => {
    const value = await ask(socket, { path: requestConfig.path, headers, body });
    xhr.followsSilence = value === undefined;
    if (!value) return post(body);
    Object.defineProperties(xhr, { status: { value: 200 }, response: { value }, responseText: { value } });
    for (const type of ["load", "loadend"]) xhr.dispatchEvent(new ProgressEvent(type));
  };
});
