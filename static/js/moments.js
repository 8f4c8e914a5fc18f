// Gives the TV's stage to one play at a time, and lands its dice. Talk and notes are captions beneath it.

const MOMENTS = ".act, .die, .play > .prose, .previously, .begins-scene";
const MOST_CAPTIONS = 2;
const CAPTION_MS = 30000;
const FALL_MS = 800;
const BETWEEN_DICE_MS = 70;
const feed = document.getElementById("feed");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const isMoment = (part) => part.querySelector(MOMENTS) && !part.querySelector(".undone");
const thrown = (part) => [...part.querySelectorAll(".die")].filter((die) => !die.closest("details"));
const facesOf = (part) => thrown(part).map((die) => die.getAttribute("aria-label")).join();
// The time on a card changes by itself, and is no news.
const look = (part) => ({ faces: facesOf(part), words: [...part.querySelectorAll(".play > :not(.corner)")].map((each) => each.textContent).join() });

const seen = new WeakMap([...feed.children].map((part) => [part, look(part)]));
let staged = [...feed.children].find(isMoment);
let captions = [];

// An update wipes a part's marks, so all are set afresh.
function mark() {
  const awaited = [...document.querySelectorAll("[data-who]")].map((each) => `member-${each.dataset.who}`);
  // A new scene has its title above, and the stage to itself.
  for (const part of feed.children) {
    part.toggleAttribute("data-staged", part === staged && !part.querySelector(".begins-scene"));
    part.toggleAttribute("data-caption", captions.includes(part));
  }
  for (const part of document.getElementById("party").children) part.toggleAttribute("data-awaited", awaited.includes(part.id));
  Tabletop.loadPanels(feed, { emptyOnly: true });
  Tabletop.emit("staged");
}

function caption(part) {
  captions = [...captions, part].slice(-MOST_CAPTIONS);
  setTimeout(() => {
    captions = captions.filter((each) => each !== part);
    mark();
  }, CAPTION_MS);
}

// A knock for each die, and a softer one as it bounces.
function clatter(delays) {
  const audio = Tabletop.speaker();
  if (!audio) return;
  for (const [delay, gain] of delays.flatMap((each) => [[each, 0.4], [each + 0.36, 0.15]])) {
    const start = audio.currentTime + delay;
    const knock = new OscillatorNode(audio, { type: "triangle", frequency: 700 + 500 * Math.random() });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + 0.06);
    knock.connect(volume).connect(audio.destination);
    knock.start(start);
    knock.stop(start + 0.06);
  }
}

function land(part) {
  const dice = thrown(part);
  clatter(dice.map((_die, place) => (FALL_MS * 0.55 + BETWEEN_DICE_MS * place) / 1000));
  if (calm.matches) return;
  dice.forEach((die, place) => {
    const way = place % 2 ? 1 : -1;
    const fall = [
      { transform: `translate(${way * 5}rem, -12rem) rotate(${way * 430}deg) scale(1.7)`, opacity: 0, easing: "ease-in" },
      { transform: `rotate(${way * 50}deg)`, opacity: 1, offset: 0.55, easing: "ease-out" },
      { transform: `translateY(-1.6rem) rotate(${way * 18}deg)`, offset: 0.78, easing: "ease-in" },
      { transform: "none" },
    ];
    for (const tumble of die.getAnimations()) tumble.cancel();
    die.animate(fall, { duration: FALL_MS, delay: BETWEEN_DICE_MS * place, fill: "backwards" });
  });
  for (const result of part.querySelectorAll(".total, .outcome")) {
    result.animate({ opacity: [0, 1], scale: [1.25, 1] }, { duration: 300, delay: FALL_MS, fill: "backwards" });
  }
}

Tabletop.on("placed", ({ changes }) => {
  let rolled = null;
  const oldestFirst = [...changes].sort((one, other) => other.part.dataset.order - one.part.dataset.order);
  for (const { part, isNew, isHistory } of oldestFirst) {
    if (part.parentElement !== feed) continue;
    const [before, now] = [seen.get(part), look(part)];
    seen.set(part, now);
    if (isHistory || (before?.words === now.words && before.faces === now.faces)) continue;
    if (isMoment(part)) {
      if (part !== staged) [staged, captions, feed.scrollTop] = [part, [], 0];
      if (now.faces && now.faces !== before?.faces) rolled = part;
    } else if (isNew || part === staged) {
      caption(part);
    }
  }
  const handedOut = changes.some(({ part, isNew }) => isNew && part.querySelector(".handout"));
  if (handedOut) captions = [];
  if (handedOut || !staged?.isConnected || !isMoment(staged)) staged = null;
  mark();
  if (rolled && rolled === staged) land(rolled);
});

mark();
