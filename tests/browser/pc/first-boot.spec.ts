import { expectToPassAxe } from '../support/axe.ts';
import { test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

test.use({ reducedMotion: 'no-preference' });

test('with no canvas the first boot is read and heard, and its result is announced once', async ({ page, build }) => {
  const readout = page.locator('.run-readout');
  const printed = readout.locator('li:not(.unseen)');
  const announcement = readout.locator('[aria-live]');
  const cpuCelsius = async () => parseInt(await readout.getByRole('definition').first().textContent());
  await build.takeWebGl2Away();
  await build.open('pc/build');
  await build.assembleByKeys();

  const heard = await page.evaluateHandle(() => {
    const sources: OscillatorNode[] = [];
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (...times) {
      sources.push(this);
      start.apply(this, times);
    };
    return sources;
  });
  const count = (wave: OscillatorType) =>
    heard.evaluate((sources, wave) => sources.filter(({ type }) => type === wave).length, wave);
  await build.within('Menu', 'Sound');
  await build.key('Power on');
  await build.frames(60);
  await expect(printed).toHaveCount(0);
  expect({ beeps: await count('square'), hums: await count('custom') }).toEqual({ beeps: 2, hums: 1 });

  await build.frames(30);
  await expect(printed).toHaveText([/firmware/]);
  await build.frames(180);
  const warming = await cpuCelsius();
  await build.frames(120);
  expect(await cpuCelsius()).toBeGreaterThan(warming);
  await expect(announcement).toBeEmpty();

  await build.frames(240);
  await expect(printed).toHaveCount(10);
  await expect(announcement).toHaveText(/^Stress test: CPU 57 °C, GPU 56 °C, Noise \d+ dBA, Frame rate 90 fps\.\s*$/);
  await expectToPassAxe(page, 'The readout');

  const soundWhen = async (isHidden: boolean, state: AudioContextState) => {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
    await expect.poll(() => heard.evaluate(([first]) => first.context.state)).toBe(state);
  };
  await soundWhen(true, 'suspended');
  await soundWhen(false, 'running');

  await build.reload();
  await expect(printed).toHaveCount(10);
});
