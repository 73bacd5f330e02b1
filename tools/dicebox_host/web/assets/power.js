// Starts MicroPython and takes the place of main.py's loop: a step, then a timer.

const SLICE_MS = 8; // steps that are due at once run together for this long

class Power {
  // `host` is bridge.py's Host; `onError` is called if the interpreter itself fails.
  static async on(host, files, onError) {
    const { board, python: sources } = JSON.parse(document.getElementById("contents").text);
    const python = await loadMicroPython({
      url: `data:application/wasm;base64,${document.getElementById("wasm").text}`,
      pystack: 16384,
      heapsize: 4 << 20,
    });
    for (const [path, text] of Object.entries(sources)) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, text);
    }
    const { Bridge } = python.pyimport("dicebox_host.web.bridge");
    return new Power(Bridge(host, JSON.stringify(board), JSON.stringify(files)), onError);
  }

  constructor(bridge, onError) {
    this.bridge = { step: bridge.step, contact: bridge.contact };
    this.onError = onError;
    this.started = performance.now();
    this.timer = setTimeout(() => this.run());
  }

  get now() {
    return Math.floor(performance.now() - this.started);
  }

  off() {
    this.bridge = null;
    clearTimeout(this.timer);
  }

  contact(button, closed) {
    this.bridge?.contact(this.now, button, closed);
    this.run();
  }

  run() {
    clearTimeout(this.timer);
    const end = this.now + SLICE_MS;
    let wait;
    try {
      do wait = this.bridge?.step(this.now);
      while (wait === 0 && this.now < end);
    } catch (error) {
      this.onError(error);
    }
    if (this.bridge) this.timer = setTimeout(() => this.run(), wait);
  }
}
