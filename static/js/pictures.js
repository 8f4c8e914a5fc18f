// Shrinks a chosen picture, and crops a portrait, before it is sent. The server checks it again.
// The field's state is in `data-dirty` and on its canvas, since a redraw leaves those alone.

const KEY_STEP = 0.05;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const UPLOAD_MILLISECONDS = 180_000;

const chosen = new WeakMap();
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const fieldOf = (element) => element.closest(".picture-field");
const inputOf = (field) => field.querySelector("[type=file]");

function blankContext(canvas) {
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  return context;
}

// At once, since a form's data can't wait. Only a photo is sure to have no clear parts to keep.
function fileOf(canvas, original) {
  const address = canvas.toDataURL(/jpeg|hei[cf]/.test(original.type) ? "image/jpeg" : "image/png", 0.92);
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  return new File([bytes], original.name);
}

class Scenery {
  constructor(field, bitmap) {
    Object.assign(this, { bitmap, side: Number(inputOf(field).dataset.side) });
    const canvas = field.querySelector("canvas");
    const scale = Math.min(canvas.width / bitmap.width, canvas.height / bitmap.height);
    const [width, height] = [bitmap.width * scale, bitmap.height * scale];
    blankContext(canvas).drawImage(bitmap, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  }

  file(original) {
    const scale = Math.min(1, this.side / Math.max(this.bitmap.width, this.bitmap.height));
    const [width, height] = [this.bitmap.width, this.bitmap.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    blankContext(canvas).drawImage(this.bitmap, 0, 0, width, height);
    return fileOf(canvas, original);
  }
}

class Portrait {
  fingers = new Map();

  constructor(field, bitmap) {
    Object.assign(this, { bitmap, x: bitmap.width / 2, y: bitmap.height / 2 });
    this.canvas = field.querySelector("canvas");
    this.slider = field.querySelector("[type=range]");
    this.zoomTo(1);
  }

  get side() {
    return Math.min(this.bitmap.width, this.bitmap.height) / this.zoom;
  }

  zoomTo(zoom) {
    this.slider.value = this.zoom = clamp(zoom, Number(this.slider.min), Number(this.slider.max));
    this.move(0, 0);
  }

  // By fractions of the frame, which never leaves the photo.
  move(right, down) {
    const { bitmap, canvas, side } = this;
    this.x = clamp(this.x + right * side, side / 2, bitmap.width - side / 2);
    this.y = clamp(this.y + down * side, side / 2, bitmap.height - side / 2);
    blankContext(canvas).drawImage(bitmap, this.x - side / 2, this.y - side / 2, side, side, 0, 0, canvas.width, canvas.height);
  }

  follow({ pointerId, clientX: x, clientY: y }) {
    const last = this.fingers.get(pointerId);
    if (!last) return;
    const other = [...this.fingers.values()].find((finger) => finger !== last);
    const span = this.canvas.clientWidth * this.fingers.size;
    this.fingers.set(pointerId, { x, y });
    this.move((last.x - x) / span, (last.y - y) / span);
    if (other) this.zoomTo((this.zoom * Math.hypot(x - other.x, y - other.y)) / (Math.hypot(last.x - other.x, last.y - other.y) || 1));
  }

  file(original) {
    return fileOf(this.canvas, original);
  }
}

function forget(field) {
  chosen.get(field)?.bitmap.close();
  chosen.delete(field);
  delete field.dataset.dirty;
  inputOf(field).setCustomValidity("");
}

export async function changed(input) {
  const [field, [file]] = [fieldOf(input), input.files];
  forget(field);
  if (!file) return;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (input.files[0] !== file) return bitmap?.close();
  if (bitmap) {
    chosen.set(field, new (field.dataset.kind === "portrait" ? Portrait : Scenery)(field, bitmap));
    field.dataset.dirty = "shown";
  } else if (file.size > Number(input.dataset.mostBytes)) {
    input.setCustomValidity(input.dataset.saysTooLarge);
    input.reportValidity();
  } else field.dataset.dirty = "unread";
}

function onCrop(type, listener) {
  document.addEventListener(type, (event) => {
    const portrait = event.target.matches?.(".crop, .picture-field [type=range]") && chosen.get(fieldOf(event.target));
    if (portrait) listener(portrait, event);
  });
}

onCrop("pointerdown", ({ fingers }, { target, pointerId, clientX: x, clientY: y }) => {
  if (!target.matches(".crop")) return;
  target.setPointerCapture(pointerId);
  fingers.set(pointerId, { x, y });
});
onCrop("pointermove", (portrait, event) => portrait.follow(event));
for (const end of ["pointerup", "pointercancel"]) onCrop(end, ({ fingers }, { pointerId }) => fingers.delete(pointerId));
onCrop("input", (portrait, { target }) => portrait.zoomTo(target.valueAsNumber));
onCrop("keydown", (portrait, event) => {
  if (!(event.key in ARROWS && event.target.matches(".crop"))) return;
  event.preventDefault();
  portrait.move(...ARROWS[event.key].map((way) => way * KEY_STEP));
});

document.addEventListener("formdata", ({ target: form, formData }) => {
  for (const field of form.querySelectorAll(".picture-field")) {
    const { name, files: [original] } = inputOf(field);
    if (original && chosen.has(field)) formData.set(name, chosen.get(field).file(original));
  }
});

document.addEventListener("reset", ({ target: form }) => form.querySelectorAll(".picture-field").forEach(forget));

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.formData.get("picture")?.size) detail.timeout = UPLOAD_MILLISECONDS;
});
