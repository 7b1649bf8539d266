import { runFrames } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { viewerCode } from '../support/exhibit.ts';
import { loseFocus } from '../support/mishaps.ts';
import { bench, frontFan, supply, test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

test.describe('by keyboard alone, with no WebGL 2', () => {
  test.beforeEach(({ build }) => build.takeWebGl2Away());

  test('Guided refuses the cooler before the CPU, says why, and reaches the boot screen', async ({ page, build }) => {
    await build.open('pc/build');
    await expect(build.note).toContainText('no WebGL 2');
    await expect(build.button('Heat')).toBeDisabled();
    await build.frames(600);
    await expect(build.clock).toHaveText('0:00');

    await build.key(build.part('Power supply'), 'Place');
    await expect(build.message).toHaveText('Power supply fitted. Next: Put the motherboard on the bench.');
    await build.key(build.part('Motherboard'), 'Place', build.part('CPU cooler'), 'Place');
    await expect(build.message).toHaveText(/^Not yet\. The cooler sits on top of the CPU.* First: Seat the CPU\.$/);
    await expect(build.instruction).toHaveText('3. Seat the CPU');
    await expect(build.mistakes).toHaveText('1');
    await page.keyboard.press('Escape');
    await expect(build.message).toHaveText('CPU cooler put back.');

    await runFrames(page, 30, { hertz: 1 });
    await build.assembleByKeys();
    await build.key('Power on');
    await build.expectResult(3, 'Within par: 0:40 against 5:00, with 10 s for mistakes.');
    await expect(build.result).toContainText('New best');
    await expect(build.bootLines).toContainText(['65536 MB', 'CPU 57 °C, GPU 56 °C', '90 fps']);
    await build.frames(600);
    await expect(build.clock).toHaveText('0:30');
    await expectToPassAxe(page, 'The result');

    await build.key('Play again');
    await expect(build.instruction).toHaveText('1. Fit the power supply');
    await expect(build.button('Next step')).toBeFocused();
    expect(build.requests(viewerCode)).toEqual([]);
  });

  test('Free offers a fix for a bad swap, undoes it, keeps the address in step, and boots', async ({
    page,
    build,
    baseURL,
  }) => {
    const address = (code: string) => `${baseURL}pc/build?x=%7e+a&&y${code}#%7Ez`;
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await build.open(address(''));
    const entries = await page.evaluate(() => history.length);
    await build.key('Free');
    await expect(build.clock).toBeHidden();

    await build.swapByKeys('Memory', 'Jotter Classic 32');
    await expect(build.row('Memory')).toContainText(/Won’t fit.*DDR4/);
    await expect(build.part('Memory 1')).toBeDisabled();
    expect(page.url()).toBe(address('&b=c0m0u0k1r3g2p1n1s0f1'));
    await build.key(build.button(/^Fix: swap to Jotter 32/, build.row('Memory')));
    await expect(build.sheet).toContainText('10 of 10 checks pass');
    await build.key('Share build');
    await expect(page.getByText('Link copied.')).toBeAttached();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address('&b=c0m0u0k1r0g2p1n1s0f1'));

    await build.key('Undo', 'Undo');
    expect(page.url()).toBe(address(''));
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(build.requests(/pc\/build\?/)).toHaveLength(1);

    await build.key(build.part('Rear fan'), 'Place');
    await expect(build.message).toContainText('Rear fan fitted.');
    await build.swapByKeys('Graphics card', 'Glimmerwick 8');
    await build.assembleByKeys();
    await build.key('Power on');
    await expect(build.bootLines).toContainText(['Glimmerwick 8']);
    await expect(build.result).toContainText('Everything fits');
    await expect(build.result.getByRole('img')).toHaveCount(0);
  });

  test('Brief on Hard charges for help, and hides one rule until it stops the boot', async ({ page, build }) => {
    await build.open('pc/build');
    await build.key('Brief', 'Hard');
    const brief = page.getByRole('region', { name: 'Brief' });
    await expect(page.getByText('One rule is left off the sheet.')).toBeVisible();
    await expect(brief).toContainText(/\$454 over/);
    await build.key(/^Hint.*10 s/);
    await expect(build.clock).toHaveText('0:10');

    await build.swapByKeys('Motherboard', 'Plinth Plain');
    await build.swapByKeys('Memory', 'Jotter Crest 32');
    await build.swapByKeys('Graphics card', 'Glimmerwick 8');
    await expect(brief).toContainText(/\$6 left/);
    await expect(build.sheet).toContainText('9 of 9 checks pass');
    await build.assembleByKeys();
    // Sixteen parts at 5 s each, and the hint.
    await expect(build.clock).toHaveText('1:30');

    await build.key('Power on');
    await expect(build.message).toContainText('The Jotter Crest 32 is 54 mm tall, and the Draught Tower clears 44 mm.');
    await expect(build.sheet).toContainText('9 of 10 checks pass');
    await build.key(build.row('Memory').locator('[aria-expanded]'));
    await expectToPassAxe(page, 'A brief with a clash');
    await build.key(build.button(/^Fix: swap to Jotter 32/, build.row('Memory')));
    await build.assembleByKeys();
    await build.key('Power on');
    await build.expectResult(2, /Not clean: 1 mistake.*Within budget, with \$31 left/);
  });

  test('Won’t boot is cured by inspecting, and only a better round replaces the best', async ({ page, build }) => {
    const cure = async (seconds: number) => {
      await build.key('Power on');
      await expect(build.message).toHaveText(/^It does not start\..*beeps/i);
      await runFrames(page, seconds, { hertz: 1 });
      for (const suspect of ['CPU cooler', 'Memory 1', 'Memory 2', 'Cables']) {
        await build.key(build.part(suspect), 'Inspect');
        const finding = await build.message.textContent();
        if (!finding.includes('Nothing is wrong'))
          await build.key(finding.includes('does not support') ? 'Swap' : 'Reseat');
      }
      await expect(build.clues.getByRole('img', { name: 'Done:' })).toHaveCount(2);
      await build.key('Power on');
    };
    await build.open('pc/build');
    await build.key('Won’t boot');
    await expect(build.instruction).toHaveText('Find 2 faults');
    await cure(20);
    await build.expectResult(3, '0:20New best');

    await build.reload();
    await expect(build.result).toContainText('Best: 3 of 3 stars in 0:20');
    await build.key('Play again');
    await cure(200);
    await build.expectResult(2, 'Best: 3 of 3 stars in 0:20');
  });

  test('Speedrun is finished with no best and no error when storage is corrupt or full', async ({ page, build }) => {
    await page.addInitScript(() => {
      localStorage.setItem('tinkeryard.pc.best.speedrun.normal', '{"version":1,"data":{"stars":9,"seconds":"x"}}');
      localStorage.setItem('tinkeryard.exhibit.sound', '{"vers');
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await build.open('pc/build');
    await build.key('Easy', 'Speedrun');
    await expect(build.button('Normal')).toHaveAttribute('aria-pressed', 'true');
    await build.assembleByKeys();
    await build.key('Power on');
    await build.expectResult(3, 'against 4:00');
    await expect(build.result).not.toContainText(/best/i);
    await expect(page.getByRole('alert')).toContainText('This round could not be saved');
  });
});

test('Guided is finished in 3D by dragging, where only a wrong slot is a mistake', async ({ page, build }) => {
  // A drag needs the tray and the stage in sight together.
  await page.setViewportSize({ width: 1280, height: 720 });
  await build.open('pc/build?quality=low');
  await expect(build.tray).toBeInViewport({ ratio: 1 });
  await build.load3d();
  const start = await build.state();

  const dropped = await build.drag(build.part('Power supply'), { x: -0.95, y: 0.9 });
  expect(dropped).toMatchObject({ held: -1, fitted: start.fitted, mistakes: 0 });
  await expect(build.message).toHaveText('Power supply put back.');

  const refused = await build.drag(build.part('Power supply'), start.slots[frontFan]);
  expect(refused).toMatchObject({ held: supply, fitted: start.fitted, mistakes: 1 });
  await expect(build.message).toContainText('Not yet. That is another part’s place');
  await build.clickAt(refused.slots[supply]);
  await expect(build.message).toContainText('Power supply fitted.');

  const parts = ['Motherboard', 'CPU', 'Memory 2', 'Memory 4', 'Memory 1', 'Memory 3', 'NVMe drive'];
  for (const part of parts) await build.drag(build.part(part));
  await build.drag((await build.state()).slots[bench]);
  await expect(build.message).toContainText('Motherboard fitted.');
  await build.press('Paste');
  const inside = ['CPU cooler', 'Front fan', 'Rear fan', 'Graphics card', 'SATA drive', 'Cables'];
  for (const part of [...inside, 'Glass panel', 'Steel panel', 'Front panel']) await build.drag(build.part(part));

  await build.press('Heat');
  expect((await build.frames()).xray).toBe(1);
  await expect(build.stage).toContainText('Airflow 55 CFM');
  await build.press('Power on');
  await build.expectResult(3, 'Forgiven: 1 mistake');
});

test('losing focus ends a drag, of a part or of the view', async ({ page, build }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await build.open('pc/build?quality=low');
  await build.load3d();
  const { slots, fitted } = await build.frames();
  const [x, y] = await build.pixelOf({ x: -0.9, y: 0.8 });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await loseFocus(page);
  await page.mouse.move(x + 80, y);
  await page.mouse.up();
  expect((await build.frames()).slots).toEqual(slots);

  await build.part('Power supply').hover();
  await page.mouse.down();
  await page.mouse.move(x, y);
  const dragging = await build.frames();
  expect(dragging.held).toBe(supply);
  await loseFocus(page);
  await page.mouse.move(...(await build.pixelOf(dragging.slots[supply])));
  await page.mouse.up();
  expect(await build.frames()).toMatchObject({ fitted, mistakes: 0 });
});
