import createModule from '#wasm/pc_career.js';
import wasmUrl from '#wasm/pc_career.wasm?url';
import { startPage } from '#web/shared/exhibit/start.tsx';
import { loadModule } from '#web/shell/loading.ts';
import { readPageData } from '#web/shell/page-data.ts';

import '../styles/career.css';
import { CareerDriver } from './driver.ts';
import { type CareerFacts, CareerPage } from './page.tsx';

void startPage(async () => {
  const driver = new CareerDriver(await loadModule(createModule, wasmUrl));
  driver.resume();
  return [<CareerPage driver={driver} {...(readPageData() as CareerFacts)} />, driver];
});
