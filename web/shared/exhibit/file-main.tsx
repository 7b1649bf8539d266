// The entry of the site's exhibits whose model is a file.
import { downloaded } from '#web/shell/loading.ts';
import { readPageData } from '#web/shell/page-data.ts';

import './styles/explorer.css';
import './styles/omissions.css';
import { Explorer } from './explorer.tsx';
import type { ExhibitFacts } from './facts.ts';
import { loadExhibit } from './load.ts';
import { Omissions } from './omissions.tsx';
import { startPage } from './start.tsx';

void startPage(async () => {
  const exhibit = await loadExhibit(readPageData() as ExhibitFacts);
  const start = (): void => {
    exhibit.start();
    exhibit.stage.offer(async () =>
      (await downloaded('The viewer', import('./site-file-scene.ts'))).openScene(exhibit),
    );
  };
  return [<Explorer exhibit={exhibit} notices={<Omissions exhibit={exhibit} />} />, { start }];
});
