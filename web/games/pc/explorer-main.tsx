import { readPageData } from '#web/shell/page-data.ts';
import { loadExhibit, startExhibit } from '#web/shared/exhibit/load.ts';
import { startPage } from '#web/shared/exhibit/start.tsx';

import './styles/exhibit.css';
import { PcExplorer, type PcFacts } from './explorer.tsx';
import { Switches } from './switches.ts';

void startPage(async () => {
  const facts = readPageData() as PcFacts;
  const exhibit = await loadExhibit(facts);
  const switches = new Switches(exhibit);
  const start = (): void => {
    startExhibit(exhibit);
    switches.start();
  };
  return [<PcExplorer exhibit={exhibit} switches={switches} sheet={facts.sheet} />, { start }];
});
