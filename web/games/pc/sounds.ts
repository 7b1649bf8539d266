// The sounds of the hand's work: one as each move is answered, and one that runs while a press is held.
import type { Reply } from '#wasm/pc.js';
import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { MotorSound } from '#web/shell/motor-sound.ts';
import { type Note, play } from '#web/shell/sound.ts';

import { playBeeps, playGoodBoot } from './beeps.ts';

const voice =
  (wave: Required<Note>['wave']) =>
  (hertz: number, endHertz: number, seconds: number, gain: number, delay = 0): Note => ({
    wave,
    hertz,
    endHertz,
    seconds,
    gain,
    delay,
  });
const thud = voice('sine');
const knock = voice('triangle');
const rush = voice('noise');

/** Something hard meets something hard: a burst of noise, and the body's ring. */
const click = (hertz: number, gain: number, delay = 0): Note[] => [
  rush(hertz, hertz, 0.03, gain, delay),
  knock(hertz / 3, hertz / 4, 0.035, gain / 3, delay),
];

/** Ticks that come too fast to count, and rise in pitch. */
const creak = (ticks: number, hertz: number, gain: number, gap: number): Note[] =>
  Array.from({ length: ticks }, (_, tick) => click(hertz * (1 + tick / 12), gain, tick * gap)).flat();

const powerButton = [...click(1800, 0.5), ...click(2600, 0.3, 0.09), thud(90, 50, 0.12, 0.3, 0.09)];

/** Each cue's notes, and its vibration in milliseconds on and off. */
const cues: Record<Reply['cue'], [Note[], ...number[]]> = {
  none: [[]],
  picked: [[rush(900, 2200, 0.09, 0.16), knock(420, 560, 0.05, 0.08)]],
  seated: [[thud(150, 60, 0.14, 0.5), ...click(2200, 0.25)], 10],
  refused: [[knock(190, 120, 0.08, 0.35), knock(190, 120, 0.08, 0.35, 0.09)], 20, 60, 20],
  blocked: [[thud(392, 380, 0.12, 0.14), thud(330, 320, 0.2, 0.12, 0.11)]],
  beeped: [powerButton, 15],
  booted: [powerButton, 15],
  levered: [[...creak(7, 1500, 0.14, 0.018), ...click(3400, 0.7, 0.15), thud(2900, 2850, 0.2, 0.04, 0.15)], 5, 140, 15],
  turned: [[rush(1800, 2600, 0.08, 0.12), ...click(3000, 0.25, 0.08)], 5],
  flipped: [[{ ...rush(350, 1900, 0.16, 0.3), isHeld: true }, rush(1900, 500, 0.3, 0.3, 0.15)], 5],
  snapped: [[...click(3600, 0.8), ...click(4300, 0.9, 0.07), thud(220, 110, 0.07, 0.3, 0.07)], 10, 60, 15],
  tilted: [[rush(1200, 2400, 0.07, 0.15), ...click(4600, 0.35, 0.06)], 8],
  screwed: [[...creak(3, 2600, 0.25, 0.03), ...click(5000, 0.6, 0.11), thud(260, 150, 0.08, 0.3, 0.11)], 18],
  squeezed: [[rush(700, 250, 0.16, 0.4), thud(180, 520, 0.07, 0.25, 0.1), thud(300, 760, 0.04, 0.12, 0.19)], 8],
  plugged: [[rush(800, 1500, 0.06, 0.2), ...click(2500, 0.9, 0.06), thud(190, 90, 0.09, 0.4, 0.06)], 15],
  shut: [
    [thud(110, 45, 0.26, 0.8), knock(236, 228, 0.3, 0.1), rush(500, 200, 0.12, 0.4), ...click(2400, 0.4, 0.05)],
    25,
  ],
  cleaned: [[rush(6500, 3000, 0.45, 0.35), thud(1570, 1570, 0.25, 0.05, 0.25), thud(2090, 2090, 0.35, 0.05, 0.33)], 8],
  removed: [[...click(2800, 0.5), rush(1600, 600, 0.14, 0.2, 0.03), thud(130, 70, 0.12, 0.35, 0.2)], 10],
};

/** The board checks its parts before it beeps, for `wake_s` of power_sequence.h. */
const beepDelaySeconds = 1.4;

function sound(notes: Note[], ...vibration: number[]): void {
  play(...notes);
  // Safari cannot vibrate.
  if (vibration.length > 0 && exhibitSound.value === 'on' && 'vibrate' in navigator) navigator.vibrate(vibration);
}

export function playReply({ cue, beeps }: Reply): void {
  sound(...cues[cue]);
  const delay = prefersReducedMotion.value ? 0.3 : beepDelaySeconds;
  if (cue === 'booted') playGoodBoot(delay);
  if (cue === 'beeped') playBeeps(beeps, delay);
}

/** A drawer, and a bell. */
export function playTill(): void {
  sound([...click(2000, 0.6), thud(2090, 2090, 0.3, 0.12, 0.08), thud(2790, 2790, 0.7, 0.12, 0.18)], 15);
}

export interface Hold {
  kind: string;
  /** How much of it is done, from 0 to 1. */
  share: number;
  screws: number;
}

const ratchetTicksPerScrew = 6;
const air = new MotorSound({ filterHertz: [5200, 1500, 0], gain: [0.3, 0, 0] });
const rubbing = new MotorSound({ filterHertz: [320, 700, 0], gain: [0.12, 0.2, 0] });
let ticksPlayed = 0;

/** Call it in every frame, with nothing once the press has ended. */
export function playHold(hold: Hold | undefined): void {
  const isRatchet = hold !== undefined && hold.screws > 0;
  const running = hold && !isRatchet && (hold.kind === 'clean' ? air : rubbing);
  for (const motor of [air, rubbing]) {
    if (motor === running) motor.run(hold?.share ?? 0, 0);
    else motor.stop();
  }

  const ticks = isRatchet ? Math.floor(hold.share * hold.screws * ratchetTicksPerScrew) : 0;
  const screwsAt = (tick: number): number => Math.floor(tick / ratchetTicksPerScrew);
  if (screwsAt(ticks) > screwsAt(ticksPlayed)) sound([...click(5000, 0.6), thud(300, 180, 0.05, 0.2)], 8);
  else if (ticks > ticksPlayed) sound(click(2400 + 160 * (ticks % ratchetTicksPerScrew), 0.25));
  ticksPlayed = ticks;
}
