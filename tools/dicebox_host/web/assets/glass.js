// Paints the panel's 1,024 bytes, with a whole number of canvas pixels to each of the panel's.

class Glass {
  constructor(canvas) {
    this.canvas = canvas;
    this.frame = "";
    this.strength = 1;
    new ResizeObserver(() => this.paint()).observe(canvas);
  }

  // `frame` is MONO_VLSB, in hexadecimal; `contrast` is the controller's, 0 to 255.
  show(frame, contrast) {
    this.frame = frame;
    this.strength = 0.55 + 0.45 * Math.cbrt(contrast / 255);
    this.paint();
  }

  paint() {
    const { canvas, frame } = this;
    const scale = Math.max(1, Math.round((canvas.clientWidth * devicePixelRatio) / 128));
    if (canvas.width !== 128 * scale) {
      canvas.width = 128 * scale;
      canvas.height = 64 * scale;
    }
    const pen = canvas.getContext("2d");
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = `rgba(226, 244, 255, ${this.strength})`;
    for (let index = 0; index < frame.length / 2; index++) {
      const byte = parseInt(frame.slice(2 * index, 2 * index + 2), 16);
      let y = (index >> 7) * 8;
      for (let bits = byte; bits; bits >>= 1, y++) {
        if (bits & 1) pen.fillRect((index & 127) * scale, y * scale, scale, scale);
      }
    }
    if (scale < 6) return;
    pen.fillStyle = "#06090d48"; // an OLED's fine grid, where there is room
    for (let x = 1; x <= 128; x++) pen.fillRect(x * scale - 1, 0, 1, canvas.height);
    for (let y = 1; y <= 64; y++) pen.fillRect(0, y * scale - 1, canvas.width, 1);
  }
}
