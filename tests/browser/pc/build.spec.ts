import { runFrames } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { viewerCode } from '../support/exhibit.ts';
import { test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

test.describe('by keyboard alone, with no WebGL 2', () => {
  test.beforeEach(({ build }) => build.takeWebGl2Away());

  test('Guided earns three stars without Next step, and the focus is never lost', async ({ page, build }) => {
    const { keyboard } = page;
    const fit = async (...parts: string[]) => {
      for (const part of parts) {
        await build.key(build.part(part));
        await build.finishStep();
      }
    };
    await build.open('pc/build');
    await expect(build.note).toContainText('no WebGL 2');
    await expect(build.prompt.getByText('Drag it')).toBeHidden();
    await build.frames(600);
    await expect(build.clock).toHaveText('0:00');

    await build.key(build.part('Power supply'), 'Place');
    await expect(build.button('Screw in the power supply')).toBeFocused();
    await keyboard.press('Enter');
    await expect(build.choices).toBeFocused();
    await fit('Motherboard');
    await build.key(build.part('CPU cooler'), 'Place');
    await expect(build.message).toHaveText(/^Not yet\. The cooler sits on top of the CPU.* First: Seat the CPU\.$/);
    await expect(build.mistakes).toHaveText('1 mistake');
    await keyboard.press('Escape');
    await expect(build.message).toHaveText('CPU cooler put back.');

    await build.key('Lift the socket’s lever', build.part('CPU'));
    await keyboard.press('KeyR');
    await expect(build.message).toContainText('1 quarter turn from');
    await expectToPassAxe(page, 'The parts list and the choices');
    await build.finishStep();
    await runFrames(page, 30, { hertz: 1 });
    await fit('Memory 2', 'Memory 4', 'Memory 1', 'Memory 3', 'NVMe drive', 'Motherboard', 'CPU cooler', 'Front fan');
    await build.key(build.part('Rear fan'), 'Turn the rear fan round');
    await build.finishStep();
    await fit('Graphics card', 'SATA drive');
    await build.key('Plug in the drive’s lead');
    await build.finishStep();
    await fit('Glass panel', 'Steel panel', 'Front panel');
    await expect(build.button(/^Next step/)).toContainText('3 uses keep the star');

    await build.key('Power on');
    await build.expectResult(3, 'Within par: 0:40 against 5:00, with 10 s for mistakes.');
    await expect(build.result).toContainText('New best');
    await expect(build.result.getByRole('link', { name: 'Run a repair shop' })).toHaveAttribute('href', 'pc/career');
    await expect(build.bootLines).toContainText(['65536 MB', '90 fps']);
    await build.frames(600);
    await expect(build.clock).toHaveText('0:30');
    await expectToPassAxe(page, 'The result');

    await build.key('Play again');
    await expect(build.instruction).toHaveText('1. Fit the power supply');
    await expect(build.button(/^Next step/)).toBeFocused();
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
    await build.within('Menu', 'Free');
    await expect(build.clock).toBeHidden();

    await build.key(build.opener('Spec sheet'));
    await build.swapByKeys('Memory', 'Jotter Classic 32');
    await expect(build.row('Memory')).toContainText(/Won’t fit.*DDR4/);
    await expect(build.part('Memory 1')).toBeDisabled();
    expect(page.url()).toBe(address('&b=c0m0u0k1r3g2p1n1s0f1'));
    await build.key(build.button(/^Fix: swap to Jotter 16/, build.row('Memory')));
    await expect(build.sheet).toContainText('10 of 10 checks pass');
    await build.key(build.opener('Menu'), 'Share build');
    await expect(page.getByText('Link copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address('&b=c0m0u0k1r5g2p1n1s0f1'));

    await build.key('Undo', 'Undo');
    expect(page.url()).toBe(address(''));
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(build.requests(/pc\/build\?/)).toHaveLength(1);

    await build.key(build.part('Rear fan'), 'Place');
    await expect(build.message).toContainText('Rear fan is in place.');
    await build.key(build.opener('Spec sheet'));
    await build.swapByKeys('Graphics card', 'Glimmerwick 8');
    await build.assembleByKeys();
    await build.key('Power on');
    await expect(build.bootLines).toContainText(['Glimmerwick 8']);
    await expect(build.sheet).toBeHidden();
    await expect(build.result).toContainText('Everything fits');
    await expect(build.result.getByRole('img')).toHaveCount(0);
  });

  test('Brief on Hard charges for help, and hides one rule until it stops the boot', async ({ page, build }) => {
    await build.open('pc/build');
    await build.key(build.opener('Menu'), 'Brief', 'Hard');
    await expect(page.getByText('One rule is left off the sheet.')).toBeVisible();
    await build.key(build.opener('Spec sheet'));
    const brief = build.drawer('Spec sheet');
    await expect(brief).toContainText(/\$454 over/);
    await build.key(/^Hint.*10 s/);
    await expect(build.clock).toHaveText('0:10');

    await build.swapByKeys('Motherboard', 'Plinth Plain');
    await build.swapByKeys('Memory', 'Jotter Crest 32');
    await build.swapByKeys('Graphics card', 'Glimmerwick 8');
    await expect(brief).toContainText(/\$6 left/);
    await expect(build.sheet).toContainText('9 of 9 checks pass');
    await build.assembleByKeys();
    // Sixteen steps at 5 s each, and the hint.
    await expect(build.clock).toHaveText('1:30');

    await build.key('Power on');
    await expect(build.message).toContainText('The Jotter Crest 32 is 54 mm tall, and the Draught Tower clears 44 mm.');
    await expect(build.sheet).toContainText('9 of 10 checks pass');
    await build.key(build.row('Memory').locator('[aria-expanded]'));
    await expectToPassAxe(page, 'A brief with a clash');
    await build.key(build.button(/^Fix: swap to Jotter 32/, build.row('Memory')));
    await build.assembleByKeys();
    await build.key('Power on');
    await expect(build.mistakes).toHaveText('1 mistake');
    await build.expectResult(2, /Next step was used 16 times.*Within budget, with \$31 left/);
  });

  test('Won’t boot is cured with spares, and only a better round replaces the best', async ({ page, build }) => {
    const cure = async (seconds: number) => {
      await build.key('Power on');
      await expect(build.message).toHaveText(/^It (does not start|starts, but).*beeps/i);
      await runFrames(page, seconds, { hertz: 1 });
      for (const suspect of ['CPU cooler', 'Memory 1', 'Memory 2', 'Memory 4', 'Cables']) {
        await build.key(build.part(suspect), /^Try a spare/);
        const finding = await build.message.textContent();
        if (!finding.includes('nothing changes')) await build.key(finding.includes('for good') ? 'Swap' : /^Reseat/);
      }
      await expect(build.clues.getByRole('img', { name: 'Done:' })).toHaveCount(2);
      await build.key('Power on');
    };
    await build.open('pc/build');
    await build.within('Menu', 'Won’t boot');
    await expect(build.instruction).toHaveText('Find 2 faults');
    await expect(build.choices).toBeHidden();
    await build.key(build.part('Steel panel'), 'Inspect');
    await expect(build.message).toHaveText('Steel panel: It looks fine.');
    await expectToPassAxe(page, 'Won’t boot');
    await cure(20);
    // Five spares at 5 s each.
    await build.expectResult(3, '0:45New best');

    await build.reload();
    await expect(build.result).toContainText('Best: 3 of 3 stars in 0:45');
    await build.key('Play again');
    await cure(200);
    await build.expectResult(2, 'Best: 3 of 3 stars in 0:45');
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
    await build.key(build.opener('Menu'), 'Easy', 'Speedrun');
    await expect(build.button('Normal')).toHaveAttribute('aria-pressed', 'true');
    for (const note of ['2 uses keep the star', '1 use keeps the star', 'one more costs a star']) {
      await build.doNextStep();
      await expect(build.button(/^Next step/)).toContainText(note);
    }
    await build.assembleByKeys();
    await build.key('Power on');
    await build.expectResult(2, 'against 4:00');
    await expect(build.result).not.toContainText(/best/i);
    await expect(page.getByRole('alert')).toContainText('This round could not be saved');
  });
});

test('with 3D the buttons are tucked away, and a drawer takes the focus and gives it back', async ({ page, build }) => {
  await build.open('pc/build?quality=low');
  await build.load3d();
  await expect(build.prompt.getByText('Drag it')).toBeVisible();
  await expect(build.tray).toBeHidden();
  await build.press('Heat');
  await expect(build.stage).toContainText('Airflow 55 CFM');
  await expectToPassAxe(page, 'The bench in 3D');

  const room = await build.stage.boundingBox();
  await build.key(build.opener('Parts'));
  await expect(page.getByText('Open Parts, pick a part and press P.')).toBeVisible();
  await expect(page.getByText('Drag it from the desk')).toBeHidden();
  await expect(build.part('Glass panel')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(build.part('Steel panel')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await expect(build.part('Glass panel')).toBeFocused();
  await build.key(build.part('Power supply'), 'Place');
  await page.keyboard.press('Escape');
  await expect(build.instruction).toHaveText('1. Screw in the power supply');
  await build.finishStep();
  expect(await build.stage.boundingBox()).toEqual(room);

  await build.key(/^Next step/);
  for (const name of ['Parts', 'Spec sheet', 'Steps', 'Menu']) {
    await build.key(build.opener(name));
    await expect(name === 'Parts' ? build.button('Place') : build.drawer(name)).toBeFocused();
    await expectToPassAxe(page, name);
    await page.keyboard.press('Escape');
    await expect(build.drawer(name)).toBeHidden();
    await expect(build.opener(name)).toBeFocused();
  }
  await expect(build.message).toHaveText('Holding: Motherboard.');
});
