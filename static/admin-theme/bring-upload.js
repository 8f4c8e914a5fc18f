// Sends the chosen files or folder, less what is never read, and shows how far it has got.

const MB = 1_000_000;
const form = document.querySelector("form.source");
const zone = form.querySelector(".drop");
const words = zone.dataset;
const status = zone.querySelector("[role=status]");
const trouble = form.querySelector("[data-trouble]");
const bar = form.querySelector("progress");
const pickers = [...zone.querySelectorAll("[type=file]")];
const unread = new Set(words.unread.split(" "));
let request;

const pathOf = (file) => file.webkitRelativePath || file.name;
const sizeOf = (files) => files.reduce((sum, { size }) => sum + size, 0);
const megabytes = (files) => (Math.ceil((10 * sizeOf(files)) / MB) / 10).toLocaleString(document.documentElement.lang);
const filled = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);
const chosen = () => pickers.flatMap(({ files }) => [...files]);

function isWanted(file) {
  const inside = pathOf(file).split("/").slice(1);
  const ending = file.name.match(/\.[^.]+$/)?.[0].toLowerCase();
  return !unread.has(ending) && !inside.some((name) => name.startsWith(".") || name === "node_modules");
}

function obstacleTo(files) {
  if (!files.length) return words.nothing;
  if (files.length > words.mostFiles) return words.tooMany;
  return sizeOf(files) > words.mostMegabytes * MB ? filled(words.tooLarge, { size: megabytes(files) }) : "";
}

function complain(text) {
  trouble.textContent = text;
  trouble.hidden = !text;
  if (text) trouble.focus();
}

function describe() {
  const [all, files] = [chosen(), chosen().filter(isWanted)];
  const sent = filled(words.chosen, { files: files.length, size: megabytes(files) });
  const others = all.length > files.length ? filled(words.passedOver, { files: all.length - files.length }) : "";
  status.textContent = all.length ? `${sent} ${others}` : "";
  complain(all.length ? obstacleTo(files) : "");
}

function arrived() {
  const { status: code, responseURL, response: page } = request;
  request = undefined;
  if (code === 200 && new URL(responseURL).pathname !== location.pathname) return location.assign(responseURL);
  bar.hidden = true;
  describe();
  const reasons = [...(page?.querySelectorAll(".errors li, [data-notice] p") ?? [])];
  complain(reasons.map(({ textContent }) => textContent).join(" ") || words.unsent);
}

function send(files) {
  const data = new FormData(form);
  data.delete("uploads");
  // The browser reads a blob's parts from the disk only as it sends them.
  data.set("bundle", new Blob(files), "bundle");
  data.set("listing", JSON.stringify(files.map((file) => [pathOf(file), file.size])));
  request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "document";
  request.upload.addEventListener("progress", ({ loaded, total }) => Object.assign(bar, { max: total, value: loaded }));
  request.upload.addEventListener("load", () => bar.removeAttribute("value"));
  request.addEventListener("loadend", arrived);
  bar.hidden = false;
  bar.scrollIntoView({ block: "nearest" });
  status.textContent = words.sending;
  request.send(data);
}

// On the window, which hears it once saving.js has found that the form can arrive.
addEventListener("submit", (event) => {
  if (event.target !== form || event.defaultPrevented || !chosen().length) return;
  event.preventDefault();
  const files = chosen().filter(isWanted);
  complain(obstacleTo(files));
  if (trouble.hidden && !request) send(files);
});
addEventListener("beforeunload", (event) => request && event.preventDefault());

zone.addEventListener("change", describe);
zone.addEventListener("dragover", (event) => event.preventDefault());
zone.addEventListener("drop", (event) => {
  event.preventDefault();
  // A dropped folder comes without its files.
  if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) return complain(words.droppedFolder);
  pickers[0].files = event.dataTransfer.files;
  describe();
});
zone.querySelector("[data-folder]").hidden = !("webkitdirectory" in pickers[0]);
