import { expect, test } from '../support/builder.ts';
import { laneWith } from '../support/maps.ts';

test('a map that an import or a reset replaces is still a draft after a reload', async ({ builder }) => {
  await builder.openEmptyLot();
  await builder.enter('Level name', 'Mine');
  const mine = await builder.map();
  await builder.import(laneWith());
  await expect(builder.status).toHaveText('Imported map.json. The map before it is kept under Drafts.');
  await builder.press('Undo', 'Load courtyard template', 'Reset map');
  await builder.enter('Level name', 'Second');
  await builder.press('Reset map');

  await builder.reload();
  await expect(builder.field('Level name')).toHaveValue('Untitled lot');
  await builder.press('Drafts');
  // Neither an untouched template nor a second copy of a map is kept.
  await expect(builder.draftNames).toHaveText(['Untitled lot', 'Second', 'Mine']);
  await builder.draftNames.last().click();
  expect(await builder.map()).toEqual(mine);
});
