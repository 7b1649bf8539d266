// The motherboard's speaker.
import { type Note, play } from '#web/shell/sound.ts';

const beep = (hertz: number, delay: number, seconds: number): Note => ({
  hertz,
  delay,
  seconds,
  wave: 'square',
  gain: 0.05,
  isHeld: true,
});

export function playGoodBoot(delay = 0): void {
  play(beep(1000, delay, 0.18), beep(1500, delay + 0.3, 0.08));
}

/** S is short, L is long, and a space is a pause between two faults. */
export function playBeeps(pattern: string, delay: number): void {
  for (const mark of pattern) {
    const seconds = mark === 'S' ? 0.15 : 0.45;
    if (mark !== ' ') play(beep(1000, delay, seconds));
    delay += seconds + 0.15;
  }
}
