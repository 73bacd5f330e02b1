// The four buttons. Each stays down for as long as any finger or key is on it, so holds work.

const KEYS = {
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "next", // with PageUp, a presenter's remote control
  Enter: "ok",
  " ": "roll",
  ArrowLeft: "back",
  Backspace: "back",
  PageUp: "back",
};

function wireButtons(onContact) {
  const holders = new Map(); // from a pointer or a key to the button that it holds
  const isDown = (name) => [...holders.values()].includes(name);

  function change(name, closed) {
    document.getElementById(name).classList.toggle("down", closed);
    onContact(name, closed);
  }

  function press(holder, name) {
    if (holders.has(holder)) return;
    if (!isDown(name)) change(name, true);
    holders.set(holder, name);
  }

  function release(holder) {
    const name = holders.get(holder);
    if (holders.delete(holder) && !isDown(name)) change(name, false);
  }

  for (const button of document.querySelectorAll(".key")) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) press(event.pointerId, button.id);
    });
    button.addEventListener("click", (event) => {
      if (event.detail || event.pointerType) return; // only a screen reader's click is left
      press("click", button.id);
      release("click");
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault()); // a long touch
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => release(event.pointerId));
  }

  // A clicked button takes no focus, or Space would press it again instead of rolling.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("button") && !event.target.closest("dialog")) {
      event.preventDefault();
      document.activeElement.blur();
    }
  });

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    const focused = ["Enter", " "].includes(event.key) && event.target.closest("button");
    const name = focused ? focused.matches(".key") && focused.id : KEYS[event.key];
    if (!name) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, name);
  });
  addEventListener("keyup", (event) => {
    if (holders.has(event.code)) event.preventDefault(); // or Space clicks the focused button too
    release(event.code);
  });

  // The release would go to another window, and the hold might erase a game.
  const releaseAll = () => [...holders.keys()].forEach(release);
  addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}
