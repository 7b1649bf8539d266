// An exhibit's prerendered page. Only the build loads this.
import { baseOf, type Page } from '#web/shell/document.tsx';

import type { ExhibitController } from './controller.ts';
import { Explorer } from './explorer.tsx';

export function exhibitPage(exhibit: ExhibitController): Page {
  const { facts } = exhibit;
  return {
    base: baseOf(facts.path),
    title: `${facts.headline} · Tinkeryard`,
    description: facts.text,
    entry: `web/shared/exhibit/${exhibit.contents.modelFile ? 'file-main' : 'main'}.tsx`,
    fetches: ['exhibit_rules.wasm'],
    preview: facts,
    data: facts,
    body: <Explorer exhibit={exhibit} />,
  };
}
