// Choices that this device remembers, the "your turn" chime, and the pause that covers the screen.

const pause = document.getElementById("pause-dialog");
let audio = null;

// An iPhone has the motor but not the function, and a laptop's Chrome the function but no motor.
document.documentElement.toggleAttribute("data-vibrates", "vibrate" in navigator && matchMedia("(pointer: coarse)").matches);

// Storage throws where a browser has it switched off; the choice then lasts for this page.
const choices = new Map();
function remembered(name) {
  try {
    return choices.get(name) ?? localStorage.getItem(`tabletop-${name}`) === "true";
  } catch {
    return false;
  }
}

function restoreTicks() {
  for (const tick of document.querySelectorAll("[data-remember]")) tick.checked = remembered(tick.dataset.remember);
}

function chime() {
  if (audio?.state !== "running") return;
  [660, 880].forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

Tabletop.speaker = () => (remembered("sound") && audio?.state === "running" ? audio : null);

function cue() {
  if (remembered("sound")) chime();
  if (remembered("vibration")) navigator.vibrate?.([90, 60, 90]);
}

// Browsers allow sound only once the page has been touched.
function allowSound() {
  if (remembered("sound")) return (audio ??= new AudioContext()).resume();
}

function showPause() {
  if (!pause.querySelector(".part")) return pause.close();
  if (pause.open) return;
  pause.showModal();
  Tabletop.ignoreTaps(pause);
}

document.addEventListener("change", async ({ target }) => {
  const name = target.dataset.remember;
  if (!name) return;
  choices.set(name, target.checked);
  try {
    localStorage.setItem(`tabletop-${name}`, target.checked);
  } catch {}
  restoreTicks();
  await allowSound();
  if (target.checked && !target.name) cue();
});

document.addEventListener("click", allowSound);
pause.addEventListener("close", showPause);
Tabletop.on("your-turn", cue);
Tabletop.on("filled", restoreTicks);
Tabletop.on("placed", restoreTicks);
Tabletop.on("placed", showPause);
restoreTicks();
showPause();
