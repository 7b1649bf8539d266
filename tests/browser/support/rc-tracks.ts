// RC's tracks, driven the way a player drives them.
import { readdirSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { fromRoot, readJson } from './files.ts';
import type { Pad } from './pads.ts';
import type { Rc, State } from './rc.ts';

export const siteTracks = readdirSync(fromRoot('content/rc/tracks')).map((file) => {
  const { name, venue } = readJson(fromRoot(`content/rc/tracks/${file}`)) as { name: string; venue: string };
  return { id: file.slice(3, -'.json'.length), name, venue };
});

/** As it is stored: on Easy, against buggies, with the player first in each race so far. */
export function cupWithWins(wins: number) {
  const races = Array.from({ length: wins }, () => [0, 1, 2, 3, 4, 5, 6, 7]);
  const bytes = Buffer.from([1, 232, 3, 0, 0, 0, 0, 0, 0, 0, 1, 0, wins, ...races.flat()]);
  return JSON.stringify({ version: 1, data: bytes.toString('base64url') });
}

/** The address is from the site's root, and has a query or a fragment of its own. */
export async function openTracks(page: Page, address: string) {
  const [path, fragment] = address.split('#');
  await page.goto(`${path}${path.includes('?') ? '&' : '?'}quality=low${fragment ? `#${fragment}` : ''}`);
  await page.locator('[data-menu], dialog').first().waitFor();
}

/** From a track's menu to its briefing, or in split screen, into play. */
export const chooseMode = (rc: Rc, mode: string) =>
  rc.page.getByRole('button', { name: new RegExp(`^${mode} `) }).click();

/**
 * Follows the arrow's bearing with a pad, until the round is over or that many checkpoints are passed, and recovers when
 * it is stuck. It runs in the page, for speed.
 */
export function followTrack(pad: Pad, { throttle = 1, checkpoints = Infinity } = {}) {
  return pad.handle.evaluate(
    ({ axes, buttons }, { throttle, checkpoints }) => {
      for (let frame = 0, stuckFrames = 0; ; ++frame) {
        const { screen, banner, panels, cars } = window.tinkeryardState() as State;
        const [car] = cars;
        if (screen !== 'playing' || car.checkpoints >= checkpoints) break;
        if (frame > 12_000) throw new Error(`Stuck at ${JSON.stringify(car.place)}`);
        const view = Math.atan2(car.place.x - car.eye.x, car.place.z - car.eye.z);
        // On a wall or in a loop a bearing means little, and the rails steer.
        const turn = car.uprightness < 0.6 ? 0 : car.heading - view + (panels[0].arrow ?? 0);
        axes[0] = Math.max(-1, Math.min(1, 2.5 * Math.atan2(Math.sin(turn), Math.cos(turn))));
        buttons[7].value = throttle;
        stuckFrames = Math.abs(car.speed) < 1 && banner === '' ? stuckFrames + 1 : 0;
        buttons[3].value = Number(stuckFrames % 20 === 19);
        window.runFrames(1, 1000 / 20, false);
      }
      axes[0] = buttons[3].value = buttons[7].value = 0;
    },
    { throttle, checkpoints },
  );
}
