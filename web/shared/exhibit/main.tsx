// The entry of every exhibit that is made in code, and adds nothing to the page.
import { readPageData } from '#web/shell/page-data.ts';

import './styles/explorer.css';
import { Explorer } from './explorer.tsx';
import type { ExhibitFacts } from './facts.ts';
import { loadExhibit, startExhibit } from './load.ts';
import { startPage } from './start.tsx';

void startPage(async () => {
  const exhibit = await loadExhibit(readPageData() as ExhibitFacts);
  const start = (): void => {
    startExhibit(exhibit);
  };
  return [<Explorer exhibit={exhibit} />, { start }];
});
