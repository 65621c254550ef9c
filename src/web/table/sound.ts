/** The table's sounds. They are synthesised, so there is nothing to fetch. */
import { currentSettings } from '../settings/settings.ts';

/** Pitch in hertz, which glides to `to`; times in seconds. */
interface Note {
  readonly pitch: number;
  readonly to?: number;
  readonly wave?: OscillatorType;
  readonly after?: number;
  readonly lasts: number;
  readonly volume: number;
}

const tune = (pitches: number[], step: number, lasts: number, volume = 0.05): Note[] =>
  pitches.map((pitch, index) => ({ pitch, wave: 'triangle', after: index * step, lasts, volume }));

const SOUNDS = {
  play: [{ pitch: 330, to: 190, wave: 'triangle', lasts: 0.09, volume: 0.07 }],
  attack: [
    { pitch: 1400, to: 180, wave: 'sawtooth', lasts: 0.2, volume: 0.02 },
    { pitch: 700, to: 120, lasts: 0.2, volume: 0.04 },
  ],
  damage: [
    { pitch: 170, to: 55, lasts: 0.18, volume: 0.12 },
    { pitch: 240, to: 70, wave: 'square', lasts: 0.07, volume: 0.02 },
  ],
  defeat: [
    { pitch: 200, to: 35, wave: 'sawtooth', lasts: 0.45, volume: 0.03 },
    { pitch: 110, to: 30, lasts: 0.5, volume: 0.11 },
  ],
  heal: tune([587, 784], 0.08, 0.25, 0.035),
  deploy: [{ pitch: 110, to: 220, lasts: 0.5, volume: 0.06 }, ...tune([294, 440, 587], 0.09, 0.45)],
  purchase: tune([988, 1319], 0.07, 0.2, 0.035),
  win: tune([392, 523, 659, 784, 1047], 0.11, 0.6),
  lose: tune([392, 330, 262, 196], 0.18, 0.6),
} satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** Five units hit at once make one sound, not one five times as loud. */
const MERGED_MS = 70;
const ONSET = 0.008;

let audio: AudioContext | undefined;
const playedAt = new Map<SoundName, number>();

function sound(audio: AudioContext, { pitch, to = pitch, wave = 'sine', after = 0, lasts, volume }: Note): void {
  const start = audio.currentTime + after;
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ONSET)
    .exponentialRampToValueAtTime(0.0005, start + lasts);
  const tone = new OscillatorNode(audio, { type: wave });
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + lasts);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lasts);
}

/** Silent if the player has turned sounds off, in a hidden tab, and until the page has been touched. */
export function playSound(name: SoundName): void {
  if (!currentSettings().sounds || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  if (performance.now() - (playedAt.get(name) ?? 0) < MERGED_MS) return;
  playedAt.set(name, performance.now());
  audio ??= new AudioContext();
  void audio.resume();
  for (const note of SOUNDS[name]) sound(audio, note);
}
