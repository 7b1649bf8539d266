// The entry of every exhibit that adds nothing to the page.
import { Explorer } from './explorer.tsx';
import { type ExhibitFacts, readPageData } from './facts.ts';
import { openTour } from './open-tour.ts';
import { startPage } from './start.tsx';

void startPage(async () => {
  const tour = await openTour(readPageData() as ExhibitFacts);
  return [<Explorer tour={tour} />, tour];
});
