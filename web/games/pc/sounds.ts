// The machine's own sounds.
import type { Reply } from '#wasm/pc.js';
import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { type Note, play } from '#web/shell/sound.ts';

const beep = (hertz: number, delay: number, seconds: number): Note => ({
  hertz,
  delay,
  seconds,
  wave: 'square',
  gain: 0.05,
  isHeld: true,
});

export function playGoodBoot(): void {
  play(beep(1000, 0, 0.18), beep(1500, 0.3, 0.08));
}

/** S is short, L is long, and a space is a pause between two faults. */
function playBeeps(pattern: string): void {
  let delay = 0;
  for (const mark of pattern) {
    const seconds = mark === 'S' ? 0.15 : 0.45;
    if (mark !== ' ') play(beep(1000, delay, seconds));
    delay += seconds + 0.15;
  }
}

export function playReply({ cue, beeps }: Reply): void {
  if (cue === 'booted') playGoodBoot();
  if (cue === 'beeped') playBeeps(beeps);
  if (cue === 'refused')
    play(
      ...[0, 0.09].map((delay): Note => ({
        hertz: 190,
        endHertz: 120,
        wave: 'triangle',
        seconds: 0.08,
        gain: 0.35,
        delay,
      })),
    );
  if (cue !== 'seated') return;
  play(
    { hertz: 140, endHertz: 55, seconds: 0.16, gain: 0.6 },
    { hertz: 3000, wave: 'noise', seconds: 0.035, gain: 0.3 },
  );
  // Safari cannot vibrate.
  if (exhibitSound.value === 'on' && 'vibrate' in navigator) navigator.vibrate(12);
}
