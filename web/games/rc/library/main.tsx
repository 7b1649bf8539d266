import { render } from 'preact';

import type { Listing } from '#web/shared/library/library.ts';
import { Listings } from '#web/shared/library/listings.tsx';
import { startShell } from '#web/shell/start.ts';

import './page.css';
import { venues } from '../places.ts';
import { capitalised } from '../tracks/names.ts';
import { LibraryPage } from './page.tsx';
import { trackLibrary } from './track-library.ts';

const stepsPerSecond = 120;

/** As the game shows it, which this page does not download. */
function timeText(steps: number): string {
  const hundredths = Math.floor((steps * 100) / stepsPerSecond);
  return `${String(Math.floor(hundredths / 6000))}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

const describe = ({ tier, players, best }: Listing): string =>
  [capitalised(venues[tier] ?? ''), `${String(players)} raced`, best !== null && `best ${timeText(best)}`]
    .filter(Boolean)
    .join(' · ');

startShell();
document.body.replaceChildren();
render(
  <LibraryPage>
    <Listings library={trackLibrary} describe={describe} />
  </LibraryPage>,
  document.body,
);
