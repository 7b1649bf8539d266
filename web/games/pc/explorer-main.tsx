import { readPageData } from '#web/shared/exhibit/facts.ts';
import { openTour } from '#web/shared/exhibit/open-tour.ts';
import { startPage } from '#web/shared/exhibit/start.tsx';

import './styles/pc.css';
import { PcExplorer, type PcFacts } from './explorer.tsx';
import { Switches } from './switches.ts';

void startPage(async () => {
  const facts = readPageData() as PcFacts;
  const tour = await openTour(facts);
  const switches = new Switches(tour);
  const start = (): void => {
    tour.start();
    switches.start();
  };
  return [<PcExplorer tour={tour} switches={switches} sheet={facts.sheet} />, { start }];
});
