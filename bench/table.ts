// Figures as a table for a person to read.
import type { Figure } from './figure.ts';

/** Undefined where nothing is asked of it. */
export function isMet({ ours, peer, ceiling }: Figure): boolean | undefined {
  if (peer?.targetRatio === undefined && ceiling === undefined) return undefined;
  return ours <= (ceiling ?? Infinity) && (peer?.targetRatio === undefined || ours / peer.theirs <= peer.targetRatio);
}

const rounded = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 5 });

function rowOf(figure: Figure): string[] {
  const { work, unit, ours, peer, ceiling, note = '' } = figure;
  const amount = (value: number): string => `${rounded(value)} ${unit}`;
  const targets = [
    ceiling === undefined ? [] : amount(ceiling),
    peer?.targetRatio === undefined ? [] : `ratio ${peer.targetRatio.toFixed(2)}`,
  ].flat();
  const verdict = targets.length === 0 ? '' : `${targets.join(', ')}: ${isMet(figure) ? 'met' : 'MISSED'}`;
  const compared = peer ? [peer.name, amount(peer.theirs), (ours / peer.theirs).toFixed(2)] : ['', '', ''];
  return [work, amount(ours), ...compared, verdict, note];
}

export function tableOf(figures: Figure[]): string {
  const heading = ['Work', 'Ours', 'Peer', 'Theirs', 'Ratio', 'At most', 'Note'];
  const rows = [heading, ...figures.map(rowOf)];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const holdsNumbers = (column: number): boolean => [1, 3, 4].includes(column);
  const cell = (text: string, column: number): string =>
    text[holdsNumbers(column) ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join('  ').trimEnd()).join('\n');
}
