// What the hub says of each game.
import catalogue from 'virtual:park-levels';

import { cursorsPitch } from '#web/games/cursors/pages.tsx';
import { paths } from '#web/games/park/level.ts';
import { pcPitch } from '#web/games/pc/pages.tsx';
import { rcPitch } from '#web/games/rc/pages.tsx';
import { townsPath } from '#web/games/rc/places.ts';
import { rodPitch } from '#web/games/rod/text.ts';
import type { ExhibitFacts } from '#web/shared/exhibit/facts.ts';
import { counted } from '#web/shell/counted.ts';
import type { Assets } from '#web/shell/document.tsx';

import type { GameCard } from './hub.tsx';

export const parkPitch =
  'Parking puzzles. Thread a toy car through tight places and stop it in the green bay without touching a thing.';

export function gameCards(assets: Assets, exhibits: ExhibitFacts[]): GameCard[] {
  const count = catalogue.levels.length;
  const park: GameCard = {
    id: paths.title,
    name: 'Park',
    pitch: parkPitch,
    pictureUrl: assets.of('web/site/hub/park.webp'),
    pictureText: 'A red toy car reversing into a green bay between two parked cars',
    summary: {
      text: `${counted(count, 'level')} · map builder`,
      next: catalogue.levels[0]?.path ?? paths.title,
    },
    also: { text: 'Build a map', href: paths.builder },
  };
  const rod: GameCard = {
    id: 'rod',
    name: 'Rod',
    pitch: rodPitch,
    pictureUrl: assets.of('web/site/hub/rod.webp'),
    pictureText: 'A rusty teal hot rod among scrap heaps in low desert sun',
    summary: { text: 'Build it · paint it · race it', next: 'rod' },
    also: { text: 'Explore', href: 'rod/exploded' },
  };
  const pc: GameCard = {
    id: 'pc',
    name: 'PC',
    pitch: pcPitch,
    pictureUrl: exhibits.find(({ name }) => name === 'pc')?.picture?.light ?? '',
    pictureText: 'A gaming PC with its parts floating out of the case',
    summary: { text: 'Exploded view · five modes · a career', next: 'pc/build' },
    also: { text: 'Repair shop', href: 'pc/career' },
  };
  const rc: GameCard = {
    id: 'rc',
    name: 'RC',
    pitch: rcPitch,
    pictureUrl: assets.of('web/site/hub/rc.webp'),
    pictureText: 'A yellow toy buggy on the floor of a giant toy shop',
    summary: { text: 'Twelve tracks · track editor · online', next: 'rc' },
    also: { text: 'Toy towns', href: townsPath },
  };
  const cursors: GameCard = {
    id: 'cursors',
    home: 'cursors/practice',
    name: 'Cursors',
    pitch: cursorsPitch,
    pictureUrl: assets.of('web/site/hub/cursors.webp'),
    pictureText: 'Two mouse pointers hauling an orange block round a wall',
    summary: { text: 'Haul it · stack it · wire it up', next: 'cursors/practice' },
    also: { text: 'With friends', href: 'cursors', needsServer: true },
  };
  return [park, rod, pc, rc, cursors];
}
