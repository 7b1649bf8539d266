// RC's pages as they are before their scripts run.
import type { JSX } from 'preact';
import tracks from 'virtual:rc-tracks';

import { roundPage } from '#web/shared/party/round-page.ts';
import type { Page } from '#web/shell/document.tsx';
import { Loading } from '#web/shell/components/loading.tsx';
import { canvasId } from '#web/shell/graphics.ts';

import { LibraryPage } from './library/page.tsx';
import { editorPath, libraryPath, townsPath, rootId, shopPath, type Venue, venuePath, venues } from './places.ts';
import { cupName } from './tracks/names.ts';

export const rcPitch = 'A toy car is loose in a closed toy shop. Jump, drift and flip, alone or with friends.';

const body = (what: string): JSX.Element => (
  <>
    <canvas id={canvasId} aria-hidden="true" />
    <main id={rootId}>
      <Loading what={what} game="RC">
        Reload the page to try again.
      </Loading>
    </main>
  </>
);

const venuePage = (venue: Venue): Page => ({
  base: '../',
  title: `${cupName(venue)} · RC · Tinkeryard`,
  description: `Race toy cars against seven rivals on four tracks in the ${venue}, for trophies, medals and new cars.`,
  entry: `web/games/rc/tracks/${venue}-main.ts`,
  fetches: [`rc_${venue}.wasm`],
  data: tracks.filter((track) => track.venue === venue),
  body: body(`the ${venue}`),
});

const partyPage = (venue: Venue): Page =>
  roundPage('RC', {
    entry: `web/games/rc/party/${venue}-main.ts`,
    fetches: [`rc_${venue}_party.wasm`],
    body: body(`the ${venue}`),
  });

export const rcPages: Record<string, Page> = {
  ...Object.fromEntries(venues.map((venue) => [venuePath(venue), venuePage(venue)])),
  ...Object.fromEntries(venues.map((venue) => [`party/rc-${venue}`, partyPage(venue)])),
  [libraryPath]: {
    base: '../',
    title: 'Track library · RC · Tinkeryard',
    description: 'Race the tracks that players have drawn and published here.',
    entry: 'web/games/rc/library/main.tsx',
    needsServer: true,
    body: <LibraryPage />,
  },
  [shopPath]: {
    base: './',
    title: 'RC · Tinkeryard',
    description: rcPitch,
    entry: 'web/games/rc/main.tsx',
    fetches: ['rc.wasm'],
    body: body('the shop'),
  },
  'party/rc': roundPage('RC', { entry: 'web/games/rc/party/main.ts', fetches: ['rc.wasm'], body: body('the round') }),
  'party/rc-town': roundPage('RC', {
    entry: 'web/games/rc/party/town-main.ts',
    fetches: ['town_party.wasm'],
    body: body('the playroom'),
  }),
  [townsPath]: {
    base: '../',
    title: 'Toy towns · RC · Tinkeryard',
    description: 'Drive a toy car round any Park map, shrunk to fit a playroom floor.',
    entry: 'web/games/rc/towns-main.tsx',
    fetches: ['toy_town.wasm'],
    body: body('the playroom'),
  },
  [editorPath]: {
    base: '../',
    title: 'Track editor · RC · Tinkeryard',
    description: 'Build a toy track with jumps, loops and wall rides, and race rivals on it at once.',
    entry: 'web/games/rc/editor/main.tsx',
    fetches: ['track_editor.wasm'],
    body: (
      <main id={rootId}>
        <Loading what="the track editor" game="The track editor">
          Reload the page to try again.
        </Loading>
      </main>
    ),
  },
  pad: {
    base: './',
    title: 'Pad · Tinkeryard',
    description: 'Use this phone as a pad for RC on another screen.',
    entry: 'web/games/rc/pad/main.tsx',
    needsServer: true,
    body: (
      <main id={rootId}>
        <Loading what="the pad" game="The pad">
          Reload the page to try again.
        </Loading>
      </main>
    ),
  },
};
