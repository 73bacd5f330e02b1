// Joins the parts, and switches the box on.

const LANGUAGE = "dicebox/language";
const element = (id) => document.getElementById(id);
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

const speech = new Speech(attempt(() => localStorage.getItem(LANGUAGE)));
const glass = new Glass(element("glass"));
const buzzer = new Buzzer();
let power = null;

function halt(cause, cure, error) {
  if (error) console.error(error);
  power?.off();
  buzzer.tone(0);
  speech.say(element("halt-cause"), cause);
  speech.say(element("restart"), cure);
  element("halt").hidden = false;
}

const shelf = new Shelf(
  (working) => speech.say(element("notice"), working ? "" : "unsaved"),
  () => halt("elsewhere", "playHere"),
);

wireButtons((button, closed) => {
  buzzer.unlock();
  power?.contact(button, closed);
});

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").onclick = toggleFullScreen;
addEventListener("keydown", (event) => {
  const plain = !(event.ctrlKey || event.altKey || event.metaKey || event.repeat);
  if (plain && event.key?.toLowerCase() === "f") toggleFullScreen();
});
element("help").onclick = () => element("about").showModal();
element("restart").onclick = () => location.reload();
element("language").onclick = () => {
  speech.use(speech.other);
  attempt(() => localStorage.setItem(LANGUAGE, speech.language));
};

const host = {
  show: (frame, contrast) => glass.show(frame, contrast),
  tone: (hertz) => buzzer.tone(hertz),
  busy: (busy) => element("glass").setAttribute("aria-busy", busy),
  keep: (name, contents) => shelf.keep(name, contents ?? null),
  random: (count) => hex(crypto.getRandomValues(new Uint8Array(count))),
};

Power.on(host, shelf.files, (error) => halt("stopped", "again", error)).then(
  (started) => {
    power = started;
    shelf.owns(); // another tab may have opened meanwhile
  },
  (error) => halt("cannotStart", "again", error),
);
