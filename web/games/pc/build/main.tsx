import createModule from '#wasm/pc.js';
import wasmUrl from '#wasm/pc.wasm?url';
import { readPageData } from '#web/shell/page-data.ts';
import { startPage } from '#web/shared/exhibit/start.tsx';
import { parameter } from '#web/shell/address.ts';
import { loadModule } from '#web/shell/loading.ts';

import '../styles/build.css';
import type { BuildFacts } from './round-bench.tsx';
import { BuildPage } from './page.tsx';
import { Driver } from './driver.ts';

void startPage(async () => {
  const driver = new Driver(await loadModule(createModule, wasmUrl));
  const link = { b: parameter('b'), flip: parameter('flip'), empty: parameter('empty') };
  driver.resume();
  if (Object.values(link).some(Boolean)) driver.openLink(link);
  return [<BuildPage driver={driver} {...(readPageData() as BuildFacts)} />, driver];
});
