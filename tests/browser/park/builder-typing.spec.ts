// The builder in the hands of people with other keyboards, and other ways to write a number.
import { expect, test } from '../support/builder.ts';
import { watchDownloadTypes } from '../support/downloads.ts';

test('a new draft takes its name, an input method renames it, and its export bears it', async ({ page, builder }) => {
  await builder.openEmptyLot();
  await builder.press('Drafts', 'New draft');
  await page.keyboard.type('Brave park');
  await builder.keys('Enter');
  expect(await builder.state()).toMatchObject({ name: 'Brave park', tool: 'select', is3d: false });

  const input = await page.context().newCDPSession(page);
  const compose = (text: string) => input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  const composingKey = (key: string) =>
    input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 });
  await builder.press('Drafts', 'Rename Brave park');
  await compose('ちゅうしゃ');
  await composingKey('Enter');
  await input.send('Input.insertText', { text: '駐車' });
  // Safari's order: the text is confirmed before the key is reported.
  await compose('じょう');
  await input.send('Input.insertText', { text: '場' });
  await composingKey('Enter');
  await composingKey('Escape');
  await expect(builder.field('Draft name')).toHaveValue('駐車場');
  await page.keyboard.type(' 1/2');
  await builder.keys('Enter');
  await expect(builder.draftNames.first()).toHaveText('駐車場 1/2');
  await builder.press('Close');

  const types = await watchDownloadTypes(page);
  expect((await builder.download('Export JSON')).name).toBe('駐車場 1-2.json');
  expect(await types.jsonValue()).toEqual(['application/json']);
});

test('a number is read as typed or asked about, and shortcuts are the keys that hints name', async ({
  page,
  builder,
}) => {
  await builder.openEmptyLot();
  await builder.place('Van', [0, 0]);
  const typeX = async (text: string, key = 'Enter') => {
    await builder.field('X').selectText();
    await page.keyboard.type(text);
    await builder.keys(key);
    return (await builder.props())['van-1'][0];
  };
  expect(await typeX('2,5')).toBe(2.5);
  expect(await typeX('1,234')).toBe(2.5);
  await expect(builder.status).toContainText('could mean 1.234 or 1234');
  expect(await typeX('−１,１２５０ m')).toBe(-1.125);
  await builder.keys('ArrowUp');
  await expect(builder.field('X')).toHaveValue('-0.125');

  await builder.canvas.focus();
  const input = await page.context().newCDPSession(page);
  const press = async (key: string, code: string, modifiers = 0) => {
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, modifiers });
    const { tool, map } = await builder.state();
    return [tool, map.objects[0].position[0]];
  };
  const ctrl = 2;
  expect(await press('z', 'KeyW', ctrl), 'AZERTY').toEqual(['select', -1.125]);
  expect(await press('я', 'KeyZ', ctrl), 'Russian').toEqual(['select', 2.5]);
  expect(await press('à', 'KeyZ', ctrl), 'BÉPO').toEqual(['select', 2.5]);
  expect(await press('لا', 'KeyB'), 'Arabic').toEqual(['brush', 2.5]);
  expect(await press('м', 'KeyV'), 'Russian').toEqual(['select', 2.5]);
});
