// Runs the benchmarks whose names match a pattern, and prints their figures as a table or as JSON.
import { parseArgs } from 'node:util';

import { nameOfCard } from './browser.ts';
import { benchmarks as builder } from './builder.ts';
import { benchmarks as exhibit } from './exhibit.ts';
import type { Figure } from './figure.ts';
import { benchmarks as firstFrame } from './first-frame.ts';
import { benchmarks as frame } from './frame.ts';
import { benchmarks as games } from './games.ts';
import { benchmarks as native } from './native.ts';
import { benchmarks as parties } from './parties.ts';
import { benchmarks as phonePads } from './phone-pads.ts';
import { benchmarks as physics } from './physics.ts';
import { benchmarks as play } from './play.ts';
import { benchmarks as rcRace } from './rc-race.ts';
import { benchmarks as server, soak } from './server.ts';
import { benchmarks as splitScreen } from './split-screen.ts';
import { isMet, tableOf } from './table.ts';
import { benchmarks as trackEditor } from './track-editor.ts';

const { values: options, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, gpu: { type: 'boolean' } },
  allowPositionals: true,
});
const [pattern = '.'] = positionals;

const all = [
  ...physics,
  ...frame,
  ...play,
  ...firstFrame,
  ...exhibit,
  ...server,
  ...parties,
  ...phonePads,
  ...splitScreen,
  ...games,
  ...rcRace,
  ...builder,
  ...trackEditor,
  ...native,
  soak,
];
// The soak is long, so it runs only when it is asked for.
const chosen = all.filter(({ name }) => (name === soak.name ? pattern === name : new RegExp(pattern).test(name)));
if (chosen.length === 0) {
  console.error(`No benchmark matches '${pattern}'. Their names:\n${all.map(({ name }) => `  ${name}`).join('\n')}`);
  process.exit(1);
}

if (options.gpu) {
  const card = await nameOfCard();
  console.error(card === undefined ? 'Chromium finds no graphics card with a Vulkan driver.' : `Drawing with ${card}`);
  if (card === undefined) process.exit(1);
}

const figures: (Figure & { benchmark: string })[] = [];
for (const { name, measure } of chosen) {
  console.error(`Measuring ${name}`);
  for (const figure of await measure(options.gpu ? 'card' : 'software')) figures.push({ benchmark: name, ...figure });
}
const judged = figures.map((figure) => ({ ...figure, isMet: isMet(figure) }));
console.log(options.json ? JSON.stringify(judged, null, 2) : tableOf(figures));
