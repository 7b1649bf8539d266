import createModule from '#wasm/pc.js';
import wasmUrl from '#wasm/pc.wasm?url';
import { readPageData } from '#web/shell/page-data.ts';
import { startPage } from '#web/shared/exhibit/start.tsx';
import { parameter } from '#web/shell/address.ts';
import { loadModule } from '#web/shell/loading.ts';

import '../styles/pc.css';
import '../styles/build.css';
import { BuildPage, type BuildFacts } from './page.tsx';
import { Workshop } from './workshop.ts';

void startPage(async () => {
  const workshop = new Workshop(await loadModule(createModule, wasmUrl));
  const link = { b: parameter('b'), flip: parameter('flip'), empty: parameter('empty') };
  workshop.resume();
  if (Object.values(link).some(Boolean)) workshop.openLink(link);
  return [<BuildPage workshop={workshop} {...(readPageData() as BuildFacts)} />, workshop];
});
