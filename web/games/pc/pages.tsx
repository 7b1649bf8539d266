// PC's prerendered pages. Only the build loads this.
import type { MainModule } from '#wasm/pc.js';
import type { MainModule as CareerRules } from '#wasm/pc_career.js';
import type { ExhibitController } from '#web/shared/exhibit/controller.ts';
import { exhibitPage } from '#web/shared/exhibit/pages.tsx';
import { baseOf, blank, type Page } from '#web/shell/document.tsx';
import type { Picture } from '#web/shell/page-data.ts';

import { buildHeadline, BuildPage } from './build/page.tsx';
import { Driver } from './build/driver.ts';
import { CareerDriver } from './career/driver.ts';
import { CareerPage } from './career/page.tsx';
import { careerHeadline } from './career/prompt.tsx';
import { PcExplorer } from './explorer.tsx';
import { Switches } from './switches.ts';

export const pcPitch =
  'Pull a gaming PC apart to see what everything does, build one with your own hands, then run a repair shop.';

export function pcExplorerPage(pc: MainModule, exhibit: ExhibitController): Page {
  const { sheet } = new Driver(pc).state.value;
  return {
    ...exhibitPage(exhibit),
    entry: 'web/games/pc/explorer-main.tsx',
    data: { ...exhibit.facts, sheet },
    body: <PcExplorer exhibit={exhibit} switches={new Switches(exhibit)} sheet={sheet} />,
  };
}

export function buildPage(pc: MainModule, picture: Picture | undefined, driver = new Driver(pc)): Page {
  const path = 'pc/build';
  return {
    base: baseOf(path),
    title: `${buildHeadline} · Tinkeryard`,
    description:
      'Put a gaming PC together in five modes: guided, free, to a client’s brief, fault finding and speedrun.',
    entry: 'web/games/pc/build/main.tsx',
    fetches: ['pc.wasm'],
    preview: { path, picture },
    data: { picture },
    body: <BuildPage driver={driver} picture={picture} />,
  };
}

/** The build game as it opens from a link, with a blank wherever one build's sheet differs from another's. */
export function sharedBuildPage(pc: MainModule, picture: Picture | undefined): Page {
  const driver = new Driver(pc);
  driver.openLink({ b: 'f0', flip: '', empty: '' });
  const { state } = driver;
  const blanks = Object.entries(state.value.sheet).map(
    ([name, text]) => [name, name.startsWith('fixed') ? text : blank(name)] as const,
  );
  state.value = { ...state.value, sheet: Object.fromEntries(blanks) };
  return {
    ...buildPage(pc, picture, driver),
    title: 'A shared PC build · Tinkeryard',
    description: blank('preview'),
  };
}

export function careerPage(rules: CareerRules, picture: Picture | undefined): Page {
  const path = 'pc/career';
  return {
    base: baseOf(path),
    title: `${careerHeadline} · Tinkeryard`,
    description:
      'Run a PC repair shop: find faults, upgrade and build for your clients, and improve a machine of your own.',
    entry: 'web/games/pc/career/main.tsx',
    fetches: ['pc_career.wasm'],
    preview: { path, picture },
    data: { picture },
    body: <CareerPage driver={new CareerDriver(rules)} picture={picture} />,
  };
}
