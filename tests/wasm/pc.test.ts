// The build game's module, as the browser has it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';

import createPc from '#wasm/pc.js';

import { startInNode } from '../../tools/park-module.ts';
import { expectedSheets, shareCodesFile } from './share-codes.ts';

const skip = !existsSync(shareCodesFile) && `needs ${shareCodesFile}`;

test("Interactive PC's share codes give the same sheet", { skip }, async () => {
  const pc = await startInNode(createPc, 'pc');
  for (const { code, names, checks, status } of await expectedSheets()) {
    const { sheet } = pc.stateOf(new pc.Round(code, 0));
    const shown = sheet.fixed_kinds.split(' ').map((kind) => sheet[`name_${kind}`]);
    assert.deepEqual([shown, sheet.checks], [names, checks], code);
    assert.match(sheet.status, status, code);
  }
});
