import { readFileSync } from 'node:fs';

import type { Page, Request } from '@playwright/test';

import { runFrames } from '../../../tools/automation.ts';
import { compress } from '../../../tools/site/compress.ts';
import { crowdedMap } from '../support/crowded-map.ts';
import { test as cursorsTest } from '../support/cursors.ts';
import { test as exhibitTest, exportCode, viewerCode } from '../support/exhibit.ts';
import { fixture } from '../support/files.ts';
import { glb, stack } from '../support/models.ts';
import { test as partyTest } from '../support/party.ts';
import { test as rcTest } from '../support/rc.ts';
import { chooseMode, openTracks, siteTracks } from '../support/rc-tracks.ts';
import { test as rodTest } from '../support/rod.ts';
import { pot, test as studioTest, written } from '../support/studio.ts';
import { test as standaloneTest } from '../support/standalone.ts';
import { expect, test } from '../support/test.ts';
import { test as editorTest } from '../support/track-editor.ts';

test.use({ site: 'real' });

function expectWithin(what: string, figure: number, ceiling: number) {
  console.log(`    ${what}: ${Math.round(figure * 10) / 10} of ${ceiling}`);
  expect(figure, what).toBeLessThanOrEqual(ceiling);
}

/** Headers included. Every test's cache starts empty. */
async function kilobytesFor(page: Page, load: () => Promise<void>) {
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  await load();
  let bytes = 0;
  for (const request of requests.filter((request) => !['font', 'image'].includes(request.resourceType()))) {
    const { responseHeadersSize, responseBodySize } = await request.sizes();
    const encoding = await (await request.response()).headerValue('content-encoding');
    if (!request.url().includes('/api/')) expect(encoding, request.url()).toBe('br');
    bytes += responseHeadersSize + responseBodySize;
  }
  return bytes / 1000;
}

/** With a frame after each press. Gives the memory in use at the end. */
async function repeatKey(page: Page, key: string, times: number) {
  for (let time = 0; time < times; ++time) {
    await page.keyboard.press(key);
    await runFrames(page, 1);
  }
  return page.evaluate(() => window.tinkeryardState() as { heapBytes: number; heapInUseBytes: number });
}

test('the hub is a small download', async ({ page, park }) => {
  expectWithin('Hub, kB', await kilobytesFor(page, () => park.open('./')), 30);
});

test('a phone as a pad is a small download', async ({ page }) => {
  const kilobytes = await kilobytesFor(page, async () => {
    await page.goto('pad#BCDFGHJKLMNP');
    await expect(page.getByText('No screen has this code')).toBeVisible();
  });
  expectWithin('A pad, kB', kilobytes, 30);
});

test('a level is a small download', async ({ page, park }) => {
  expectWithin('Courtyard, kB', await kilobytesFor(page, () => park.startLevel('courtyard')), 330);
});

test('a level from a link is a small download', async ({ page, park }) => {
  const link = `park/free#${readFileSync(fixture('link-version-2.bin')).toString('base64url')}`;
  const kilobytes = await kilobytesFor(page, async () => {
    await page.goto(link);
    await expect(park.dialog('Briefing')).toContainText('The ghost scored 782');
  });
  expectWithin('A link, kB', kilobytes, 330);
});

rodTest('Rod is a small download', async ({ page, rod }) => {
  expectWithin('Rod, kB', await kilobytesFor(page, () => rod.open()), 200);
});

rodTest('Rod’s memory does not grow across 100 laps begun', async ({ page, rod }) => {
  await rod.open('rod#1-628888445abc-b8362b-020');
  const restart = (times: number) => repeatKey(page, 'KeyL', times);
  const before = await restart(2);
  const after = await restart(100);
  expectWithin('Rod’s memory, MB', after.heapBytes / 1e6, 96);
  expectWithin('Growth in use, bytes', after.heapInUseBytes - before.heapInUseBytes, 1500);
});

rcTest('RC is a small download', async ({ page, rc }) => {
  expectWithin('RC, kB', await kilobytesFor(page, () => rc.start('Free Driving')), 330);
});

editorTest('the track editor adds little to RC', async ({ page, editor }) => {
  expectWithin('The track editor, kB', await kilobytesFor(page, () => editor.open()), 330 + 200);
});

studioTest('the studio is a modest download, up to a model’s first frame', async ({ page, studio }) => {
  const kilobytes = await kilobytesFor(page, async () => {
    await studio.open();
    await studio.start(written('pot.glb', glb(pot())));
  });
  expectWithin('The studio, kB', kilobytes, 500);
});

rcTest('RC’s toy towns are a small download', async ({ page, rc }) => {
  const kilobytes = await kilobytesFor(page, async () => {
    await rc.open('rc/towns');
    await rc.press('The courtyard');
    await rc.choose('Free Driving');
  });
  expectWithin('Toy towns with the courtyard, kB', kilobytes, 330);
});

rcTest('a toy town from a link is a small download', async ({ page, rc }) => {
  const kilobytes = await kilobytesFor(page, async () => {
    await page.goto(`rc/towns#${readFileSync(fixture('link-version-2.bin')).toString('base64url')}`);
    await rc.choose('Free Driving');
  });
  expectWithin('A toy town from a link, kB', kilobytes, 330);
});

for (const { id, name, venue } of siteTracks) {
  rcTest(`a race on ${name} is a small download`, async ({ page, rc }) => {
    const kilobytes = await kilobytesFor(page, async () => {
      await openTracks(page, `rc/${venue}?track=${id}`);
      await chooseMode(rc, 'Race');
      await rc.press('Start');
    });
    expectWithin(`${name}, kB`, kilobytes, 330);
  });
}

for (const [route, ceiling] of [
  ['pc', 300],
  ['pc/build', 300],
  ['pc/career', 330],
] as const) {
  exhibitTest(`/${route} is a small download, with no renderer until 3D is wanted`, async ({ page, exhibit }) => {
    const before = await kilobytesFor(page, () => exhibit.open(`${route}?quality=low`));
    expectWithin(`/${route} before 3D, kB`, before, 130);
    expect(exhibit.requests(viewerCode)).toEqual([]);
    const added = await kilobytesFor(page, async () => {
      await exhibit.press('Load 3D');
      // It has all that it needs once there is a scene, and drawing that is slow.
      await expect.poll(async () => (await exhibit.state()).framesDrawn, { timeout: 60_000 }).toBe(0);
    });
    expectWithin(`/${route} with 3D, kB`, before + added, ceiling);
    expect(exhibit.requests(viewerCode)).not.toEqual([]);
    expect(exhibit.requests(exportCode)).toEqual([]);
    expect(exhibit.requests(/model_viewer|draco/)).toEqual([]);
  });
}

for (const [what, model, ceiling] of [
  ['an exhibit', glb(stack(8)), 210],
  ['an exhibit with Draco', readFileSync(fixture('draco-sheets.glb')), 250],
] as const) {
  standaloneTest(`${what} that stands alone is a small download`, async ({ exhibit, shelf }) => {
    shelf.add('one', model);
    await compress(shelf.root);
    const host = await shelf.host();
    await exhibit.open(`${host.url}one/?quality=low`);
    await exhibit.firstFrame();
    const counted = host.requests.filter(({ path }) => !/\.(glb|woff2)$/.test(path));
    // Its worker runs the page's own script, which a browser's cache then has.
    const bytes = [...new Map(counted.map(({ path, bytes }) => [path, bytes])).values()];
    expectWithin(`Besides its model, ${what}, kB`, bytes.reduce((sum, size) => sum + size) / 1000, ceiling);
    expect(counted.some(({ path }) => path.includes('draco'))).toBe(what.includes('Draco'));
  });
}

cursorsTest('a Cursors room is a small download', async ({ page, host, ada }) => {
  await ada.signInUnseen(host);
  expectWithin('Cursors room, kB', await kilobytesFor(page, () => ada.enter(host)), 110);
});

cursorsTest('Cursors practice is a small download', async ({ page, solo }) => {
  expectWithin('Cursors practice, kB', await kilobytesFor(page, () => solo.practise(1)), 170);
});

partyTest('joining a party is a small download, and each game stays within its own', async ({ host, friend }) => {
  const ada = await friend('Ada');
  const reachDoor = () => ada.page.goto(host.partyLink).then(() => ada.page.getByLabel('Your nickname').waitFor());
  const door = await kilobytesFor(ada.page, reachDoor);
  expectWithin('Joining, kB', door, 30);
  const lobby = await kilobytesFor(ada.page, () => ada.giveNickname().then(() => ada.expectLobby()));
  expectWithin('With the lobby, kB', door + lobby, 50);
  for (const [game, ceiling] of Object.entries({
    'Park showdown': 330,
    'Rod lap': 200,
    'RC derby': 330,
    'RC race': 330,
    'RC toy town': 330,
    Cursors: 110,
    'PC race': 130,
  })) {
    await ada.startRound(game);
    await ada.expectPlaying();
    const late = await friend('Late');
    await late.page.goto(host.partyLink);
    const kilobytes = await kilobytesFor(late.page, () => late.giveNickname().then(() => late.expectPlaying()));
    expectWithin(`${game}, kB`, kilobytes, ceiling);
    await late.press('Party', 'Leave the party');
    await ada.press('Party', 'End the round');
  }
});

test('the fullest map takes few draw calls and little memory', async ({ page, park }) => {
  const { map, assetCount } = await crowdedMap();
  expect(assetCount).toBeGreaterThanOrEqual(124);
  // A small canvas draws sooner in software, and takes the same calls.
  await page.setViewportSize({ width: 480, height: 270 });
  await park.startMap(map, 'high');
  await park.frames(1, { draws: true });
  const { drawCalls, triangles } = await park.state();
  expect(triangles).toBeGreaterThan(1_000_000);
  expectWithin('Draw calls', drawCalls, 250);
  expectWithin('Memory, MB', (await park.drive('30 W')).heapBytes / 1e6, 96);
});

test('memory does not grow across 100 restarts of the fullest map', async ({ page, park }) => {
  await park.startMap((await crowdedMap()).map);
  const restart = (times: number) => repeatKey(page, 'KeyR', times);
  const before = await restart(2);
  const after = await restart(100);
  expectWithin('Memory after 100 restarts, MB', after.heapBytes / 1e6, 96);
  expect(after.heapBytes).toBe(before.heapBytes);
  // Under the smallest possible leak, of 16 bytes a restart.
  expectWithin('Growth in use, bytes', after.heapInUseBytes - before.heapInUseBytes, 1500);
});

test('memory does not grow across 20 level loads', async ({ page, park }) => {
  await park.open('park/campaign');
  await park.tile('The courtyard').dblclick();
  const reload = async (times: number) => {
    for (let time = 0; time < times; ++time) {
      await expect(park.dialog('Briefing')).toBeVisible();
      await page.goBack();
      await expect(page.getByRole('img', { name: 'The level from above' })).toBeVisible();
      await page.goForward();
    }
    await expect(park.dialog('Briefing')).toBeVisible();
    return park.state();
  };
  const before = await reload(2);
  const after = await reload(20);
  expect(after.heapBytes).toBe(before.heapBytes);
  expectWithin('Growth in use, bytes', after.heapInUseBytes - before.heapInUseBytes, 300);
});
