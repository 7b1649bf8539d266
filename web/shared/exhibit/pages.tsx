// The pages of the exhibits and of the PC's build game. Only the build loads this.
import type { MainModule as ExhibitRules } from '#wasm/exhibit_rules.js';
import type { MainModule as PcRules } from '#wasm/pc.js';

import { baseOf, blank, type Page } from '#web/shell/document.tsx';
import { buildHeading, BuildPage } from '#web/games/pc/build/page.tsx';
import { Workshop } from '#web/games/pc/build/workshop.ts';
import { PcExplorer } from '#web/games/pc/explorer.tsx';
import { Switches } from '#web/games/pc/switches.ts';
import { Explorer } from './explorer.tsx';
import type { ExhibitFacts, Picture } from './facts.ts';
import { Tour } from './tour.ts';

export interface Showroom {
  exhibitRules: ExhibitRules;
  pc: PcRules;
  exhibits: ExhibitFacts[];
  buildPicture: Picture | undefined;
}

export const pcPitch =
  'Pull a gaming PC apart to see what everything does, then build one of your own against the clock.';

function exhibitPage({ exhibitRules, pc }: Showroom, facts: ExhibitFacts): Page {
  const tour = new Tour(exhibitRules, facts);
  const { path, picture } = facts;
  const page = {
    base: baseOf(path),
    title: `${facts.headline} · Tinkeryard`,
    description: facts.text,
    fetches: ['exhibit_rules.wasm'],
    preview: { path, picture },
  };
  if (facts.name !== 'pc')
    return { ...page, entry: 'web/shared/exhibit/main.tsx', data: facts, body: <Explorer tour={tour} /> };
  const { sheet } = new Workshop(pc).state.value;
  return {
    ...page,
    entry: 'web/games/pc/explorer-main.tsx',
    data: { ...facts, sheet },
    body: <PcExplorer tour={tour} switches={new Switches(tour)} sheet={sheet} />,
  };
}

function buildPage(workshop: Workshop, picture: Picture | undefined): Page {
  const path = 'pc/build';
  return {
    base: baseOf(path),
    title: `${buildHeading.headline} · Tinkeryard`,
    description:
      'Put a gaming PC together in five modes: guided, free, to a client’s brief, fault finding and speedrun.',
    entry: 'web/games/pc/build/main.tsx',
    fetches: ['pc.wasm'],
    preview: { path, picture },
    data: { picture },
    body: <BuildPage workshop={workshop} picture={picture} />,
  };
}

/** Each has a link preview. */
export const showroomPages = (showroom: Showroom): Page[] => [
  ...showroom.exhibits.map((facts) => exhibitPage(showroom, facts)),
  buildPage(new Workshop(showroom.pc), showroom.buildPicture),
];

/** The build game as it opens from a link, with a blank wherever one build's sheet differs from another's. */
export function sharedBuildPage({ pc, buildPicture }: Showroom): Page {
  const workshop = new Workshop(pc);
  workshop.openLink({ b: 'f0', flip: '', empty: '' });
  const { state } = workshop;
  const blanks = Object.entries(state.value.sheet).map(
    ([name, text]) => [name, name.startsWith('fixed') ? text : blank(name)] as const,
  );
  state.value = { ...state.value, sheet: Object.fromEntries(blanks) };
  return {
    ...buildPage(workshop, buildPicture),
    title: 'A shared PC build · Tinkeryard',
    description: blank('preview'),
  };
}
