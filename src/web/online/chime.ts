import { useEffect } from 'react';
import { currentSettings } from '../settings/settings.ts';

let audio: AudioContext | undefined;

/** Two rising notes. A browser keeps a page silent until it has been touched. */
function chime(): void {
  if (!currentSettings().turnSound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.11;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Sounds each time that `wanted` turns true. */
export function useChime(wanted: boolean): void {
  useEffect(() => {
    if (wanted) chime();
  }, [wanted]);
}
