// Soft sounds, made on the spot. They are off until the player switches them on.

// Pitches in hertz, played one after another.
const TUNES = {
  tap: [523],
  slide: [392],
  deal: [392, 440, 523],
  pair: [659, 988],
  won: [523, 659, 784, 1047, 1319],
  stuck: [440, 349],
};
let audio;

export function chime(name) {
  if (!("sounds" in document.documentElement.dataset)) return;
  audio ??= new AudioContext();
  audio.resume();
  const pitches = TUNES[name];
  const length = pitches.length > 1 ? 0.5 : 0.12;
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.09;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.06, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}
