// Cursors' pages, by the folder that each is built into.
import { roundPage } from '#web/shared/party/round-page.ts';
import type { Page } from '#web/shell/document.tsx';
import { GamePage } from './game-page.tsx';
import { Lobby } from './lobby.tsx';

export const cursorsPitch =
  'Co-op physics puzzles. Some things are too heavy for one mouse pointer, so bring a friend and pull together.';

const shared = { description: cursorsPitch, title: 'Cursors · Tinkeryard' };

export const cursorsPages: Record<string, Page> = {
  cursors: { ...shared, base: './', needsServer: true, entry: 'web/games/cursors/lobby-main.tsx', body: <Lobby /> },
  // The server sends this one for every room. No room's name has an underscore.
  'cursors/_room': {
    ...shared,
    base: '../',
    entry: 'web/games/cursors/room.tsx',
    fetches: ['cursors.wasm'],
    body: <GamePage />,
  },
  'party/cursors': roundPage('Cursors', {
    entry: 'web/games/cursors/party.tsx',
    fetches: ['cursors.wasm'],
    body: <GamePage />,
  }),
  'cursors/practice': {
    ...shared,
    title: 'Practice · Cursors',
    base: '../',
    entry: 'web/games/cursors/practice.tsx',
    fetches: ['practice.wasm'],
    body: <GamePage />,
  },
};
