import { readPageData } from '#web/exhibit/facts.ts';
import { openTour } from '#web/exhibit/open-tour.ts';
import { startPage } from '#web/exhibit/start.tsx';

import './styles/pc.css';
import { PcExplorer, type PcFacts } from './explorer.tsx';

void startPage(async () => {
  const facts = readPageData() as PcFacts;
  const tour = await openTour(facts);
  return [<PcExplorer tour={tour} sheet={facts.sheet} />, tour];
});
