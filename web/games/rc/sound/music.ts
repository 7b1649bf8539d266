// A toy-box tune that goes round and round. Its notes are scheduled just ahead, so it stops when it is left alone.
import { type Note, output, play } from '#web/shell/sound.ts';

import { hertzOf } from './pitch.ts';

const eighthSeconds = 60 / 138 / 2;
const aheadSeconds = 0.2;

// A bar is eight eighths. Each character is a base-36 count of semitones above middle C, or a rest.
const melody = [
  '7.c.gec.',
  '9.c.h.g.',
  '7.b.e.he',
  'g.c...7.',
  '7.c.gjg.',
  'h.l.h.e.',
  'j.h.geb.',
  'c...c...',
  'l.l.jhg.',
  'h.h.gec.',
  'e.egh.e.',
  'j...g...',
  'l.l.jhg.',
  'h.l.o.l.',
  'j.n.j.he',
  'c.7.c...',
].join('');
const roots = '0570057095709570';

function notesAt(eighth: number): Note[] {
  const tune = parseInt(melody.charAt(eighth), 36);
  const root = parseInt(roots.charAt(Math.floor(eighth / 8)), 36);
  const notes: Note[] = [
    eighth % 2 === 0
      ? { hertz: hertzOf(root - 24 + (eighth % 4 === 0 ? 0 : 7)), wave: 'triangle', seconds: 0.3, gain: 0.1 }
      : { hertz: 7000, wave: 'noise', seconds: 0.04, gain: 0.03 },
  ];
  if (eighth % 4 === 2) notes.push({ hertz: 1900, wave: 'noise', seconds: 0.09, gain: 0.05 });
  if (Number.isNaN(tune)) return notes;
  // A xylophone's bar rings two octaves up as it is struck.
  return [
    ...notes,
    { hertz: hertzOf(tune), seconds: 0.4, gain: 0.055 },
    { hertz: hertzOf(tune + 24), seconds: 0.09, gain: 0.018 },
  ];
}

export class Music {
  #eighth = 0;
  #dueAt = 0;

  /** Call on every frame for as long as it should play. It goes on from where it was left. */
  keepPlaying(): void {
    const now = output()?.context.currentTime;
    if (now === undefined) return;
    if (Math.abs(this.#dueAt - now) > 4 * aheadSeconds || this.#dueAt < now) this.#dueAt = now;
    for (; this.#dueAt < now + aheadSeconds; this.#dueAt += eighthSeconds) {
      play(...notesAt(this.#eighth).map((note) => ({ ...note, delay: this.#dueAt - now })));
      this.#eighth = (this.#eighth + 1) % melody.length;
    }
  }
}
