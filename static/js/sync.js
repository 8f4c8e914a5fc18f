// Keeps the page at the table's version. The socket is a hint; in any doubt, fetch a snapshot.

const POLL_MS = 1500;
const SILENCE_MS = 12000;
// How long a new socket may wait its turn at a server that has just come back.
const TURN_MS = 6000;
const { screen } = Tabletop;
const language = document.documentElement.lang;
const editions = new Tabletop.Kept("editions");
const older = document.getElementById("older");

let socket = null;
let heardAt = 0;
let leavingUntil = 0;
let fetching = null;
let latestHeardOf = 0;
let present = JSON.parse(screen.dataset.present);

const version = () => Number(screen.dataset.version);
const partsIn = (parent) => [...parent.children].filter((child) => child.id);
const isOffline = () => screen.matches(".is-offline");
const showOnline = (online) => screen.classList.toggle("is-offline", !online);

Tabletop.soundSocket = () => socket.readyState === WebSocket.OPEN && !isOffline() && Date.now() - heardAt < SILENCE_MS && socket;

function showPresence(seats = present) {
  present = seats;
  for (const mark of document.querySelectorAll("[data-presence]")) {
    mark.toggleAttribute("data-here", present.includes(Number(mark.dataset.presence)));
  }
}

// After an upgrade. Once only, in case two editions are serving. Typed text outlasts a reload.
function follow(edition) {
  if (edition === screen.dataset.edition) editions.delete("sought");
  else if (edition && edition !== editions.get("sought")) {
    editions.set("sought", edition);
    leavingUntil = Date.now() + SILENCE_MS;
    location.reload();
  }
}

function advance(to, parts, options) {
  // Words rescued from a settled prompt would go with this page.
  if (Date.now() < leavingUntil) return;
  screen.dataset.version = to;
  Tabletop.place(parts, options);
  showPresence();
}

function receiveUpdate(to, parts, options) {
  latestHeardOf = Math.max(latestHeardOf, to);
  if (to === version() + 1) advance(to, parts, options);
  else if (to > version()) catchUp();
}

// `rewind` accepts a lower version, which only a restored database gives.
Tabletop.receive = (html, { own = false, rewind = false } = {}) => {
  const update = Tabletop.parse(html).querySelector("[data-update]");
  if (!update) return false;
  const { dataset } = update;
  const to = Number(dataset.update);
  const notice = update.querySelector("[data-notice]");
  const stale = to < version() && !rewind;
  if ("older" in dataset) {
    Tabletop.place(partsIn(update), { older: true });
    if (to !== version()) catchUp({ force: true });
  } else if (!("whole" in dataset)) {
    receiveUpdate(to, partsIn(update), { own });
  } else if (!stale) {
    present = JSON.parse(dataset.present);
    advance(to, partsIn(update), { whole: true, own });
  }
  if (older && "olderThan" in dataset && (!stale || "older" in dataset)) {
    older.value = dataset.olderThan;
    older.hidden = !dataset.olderThan;
  }
  if (notice) Tabletop.notify(...notice.children);
  return true;
};

async function catchUp({ force = false, restart = false } = {}) {
  if (fetching && !restart && !force) return;
  fetching?.abort();
  const request = (fetching = new AbortController());
  const timeout = setTimeout(() => request.abort(), SILENCE_MS);
  const from = version();
  const cards = Tabletop.cardsShown();
  const query = new URLSearchParams({ seat: screen.dataset.seat, version: force ? "" : from, cards });
  // With no socket, this request is how the page says that it is here, and learns who else is.
  if (socket.readyState !== WebSocket.OPEN) query.set("polling", "");
  latestHeardOf = 0;
  let answered = false;
  try {
    const response = await fetch(`${screen.dataset.snapshot}?${query}`, { signal: request.signal, headers: { "Tabletop-Language": language } });
    // The seat is gone. The page's own address explains that.
    if (response.status === 404) return location.reload();
    answered = response.ok;
    follow(response.headers.get("Tabletop-Edition"));
    if (response.headers.has("Tabletop-Present")) showPresence(JSON.parse(response.headers.get("Tabletop-Present")));
    if (response.status === 200) Tabletop.receive(await response.text(), { rewind: from === version() });
  } catch {
    answered = false;
  } finally {
    clearTimeout(timeout);
  }
  if (fetching !== request) return;
  fetching = null;
  showOnline(answered);
  if (answered && latestHeardOf > version()) catchUp();
}

function hear({ data }) {
  const message = JSON.parse(data);
  heardAt = Date.now();
  follow(message.edition);
  if (message.present) showPresence(message.present);
  if ("html" in message) {
    receiveUpdate(message.version, partsIn(Tabletop.parse(message.html)));
  } else if ("version" in message && message.version !== version()) {
    latestHeardOf = Math.max(latestHeardOf, message.version);
    catchUp();
  }
}

function connect() {
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  const origin = location.origin.replace("http", "ws");
  heardAt = Date.now();
  socket = new WebSocket(`${origin}${screen.dataset.url}socket/?seat=${screen.dataset.seat}&language=${language}&greet&edition`);
  socket.onmessage = (greeting) => {
    socket.onmessage = hear;
    socket.onclose = null;
    // The first message gives the version, so only a request that may be hanging is made again.
    if (fetching) catchUp({ restart: true });
    else showOnline(true);
    hear(greeting);
  };
  // The server may be back, and only its sockets blocked.
  socket.onclose = () => isOffline() && !document.hidden && catchUp();
}

// With no working socket the page polls, and keeps trying for a new one.
function watch() {
  const silent = Date.now() - heardAt > SILENCE_MS;
  const troubled = silent || socket.readyState !== WebSocket.OPEN || isOffline();
  if (silent || socket.readyState > WebSocket.OPEN) connect();
  // After a restart, every page's polls would only lengthen the line that its socket waits in.
  const waiting = isOffline() && socket.readyState < WebSocket.OPEN && Date.now() - heardAt < TURN_MS;
  if (troubled && !waiting && !document.hidden) catchUp();
  // The jitter spreads out a room full of phones after a restart.
  setTimeout(watch, POLL_MS * (0.6 + 0.4 * Math.random()));
}

function wake() {
  if (document.hidden) return;
  catchUp({ restart: true });
  if (socket.readyState > WebSocket.OPEN) connect();
}

addEventListener("online", wake);
addEventListener("offline", () => showOnline(false));
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("pagehide", () => socket.close());
document.addEventListener("visibilitychange", wake);
showPresence();
connect();
setTimeout(watch, POLL_MS);
