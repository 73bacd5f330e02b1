// The piezo buzzer: a square wave, which browsers allow only once a button has been pressed.

class Buzzer {
  unlock() {
    if (!this.audio && globalThis.AudioContext) {
      this.audio = new AudioContext();
      this.volume = new GainNode(this.audio, { gain: 0 });
      this.wave = new OscillatorNode(this.audio, { type: "square" });
      this.wave.connect(this.volume).connect(this.audio.destination);
      this.wave.start();
    }
    this.audio?.resume();
  }

  // 0 Hz is silence.
  tone(hertz) {
    if (!this.audio) return;
    const now = this.audio.currentTime;
    if (hertz) this.wave.frequency.setValueAtTime(hertz, now);
    this.volume.gain.setTargetAtTime(hertz ? 0.05 : 0, now, 0.002); // a ramp, or it clicks
  }
}
