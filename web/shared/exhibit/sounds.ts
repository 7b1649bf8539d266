// The exhibits and the build game share one switch, which is off at first.
import { Preference } from '#web/shell/preference.ts';
import { play } from '#web/shell/sound.ts';

export const exhibitSound = new Preference<'on' | 'off'>('exhibit.sound', ['on', 'off']);

const tickHertz = { hover: 2100, select: 1400, settle: 700 };

export function tick(kind: keyof typeof tickHertz): void {
  play({ hertz: tickHertz[kind], wave: 'triangle', seconds: 0.04, gain: kind === 'hover' ? 0.04 : 0.12 });
}
