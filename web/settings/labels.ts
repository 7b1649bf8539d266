// What a player would call each save.
import { isRecord } from '#web/shell/storage.ts';

import { parsed } from './saves-file.ts';

/** The first that matches. */
const labels: [RegExp, string][] = [
  [/^park\.(records|summary)$/, 'Park: records and stars'],
  [/^park\.run\./, 'Park: ghosts of best runs'],
  [/^park\.open-draft$/, 'Park: which draft is open'],
  [/^rod\.(garage|summary)$/, 'Rod: your car'],
  [/^rod\.lap$/, 'Rod: best lap'],
  [/^pc\./, 'PC: best builds'],
  [/^exhibit\..+\.opened$/, 'Exhibits: parts seen'],
  [/^rc\.(best\.|run\.|summary$)/, 'RC: best results and ghosts'],
  [/^cursors\./, 'Cursors: completed levels'],
  [/^pad-layouts$/, 'Gamepad layouts'],
  [/^(theme|quality|(exhibit\.)?sound|rc\.car|park\.(steering|tips-seen|ghost|guide-lines|beep))$/, 'Settings'],
];

export function labelOf(name: string, text = ''): string {
  if (!name.startsWith('park.draft.')) return labels.find(([pattern]) => pattern.test(name))?.[1] ?? name;
  const slot = parsed(text);
  const title = isRecord(slot) && isRecord(slot.data) ? slot.data.name : undefined;
  return typeof title === 'string' ? `Park: the draft “${title}”` : 'Park: a draft';
}
