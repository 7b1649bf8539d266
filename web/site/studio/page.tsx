// The studio's page, as the build prerenders it.
import type { ExhibitFacts } from '#web/shared/exhibit/facts.ts';
import { Loading } from '#web/shell/components/loading.tsx';
import type { Page } from '#web/shell/document.tsx';

import { rootId, type StudioData } from './page-data.ts';

export const studioPage = (exhibits: ExhibitFacts[]): Page => ({
  base: './',
  title: 'Exhibit studio · Tinkeryard',
  description: 'Drop a 3D model, and get an exploded view to host or embed. Nothing leaves your browser.',
  entry: 'web/site/studio/main.tsx',
  fetches: ['exhibit_studio.wasm'],
  data: { samplePath: exhibits.find(({ name }) => name === 'rod')?.arModel } satisfies StudioData,
  body: (
    <main id={rootId}>
      <Loading what="the studio" game="The studio">
        Reload the page to try again.
      </Loading>
    </main>
  ),
});
