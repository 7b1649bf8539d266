// A party builds one machine together, or races through the same build.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import createModule from '#wasm/pc.js';
import wasmUrl from '#wasm/pc.wasm?url';
import { Masthead } from '#web/shared/exhibit/page-parts.tsx';
import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { MemberName } from '#web/shared/party/parts.tsx';
import type { Party } from '#web/shared/party/party.ts';
import { RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { loadModule } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { readPageData } from '#web/shell/page-data.ts';
import { keepSilentUntil } from '#web/shell/sound.ts';

import '#web/shared/exhibit/styles/gallery.css';
import '#web/shared/exhibit/styles/explorer.css';
import '../styles/pc.css';
import '../styles/build.css';
import '../styles/party.css';
import { chosenOf } from '../build/bench-driver.ts';
import { Bench, type BuildFacts } from '../build/bench.tsx';
import { Brief } from '../build/panels.tsx';
import { PartyDriver } from './driver.ts';
import { rootId } from './page.tsx';

function PartyBench({ party, driver }: { party: Party; driver: PartyDriver }): JSX.Element {
  const view = useValue(party.view);
  const { briefs } = useValue(driver.state);
  const holders = new Map<number, JSX.Element>();
  for (const { member: id, part } of useValue(driver.heldParts)) {
    const member = view?.membersById.get(id);
    if (member) holders.set(part, <MemberName member={member} />);
  }
  useLayoutEffect(() => {
    document.documentElement.classList.add('live');
    driver.start();
  }, [driver]);
  return (
    <div class="gallery build">
      <Masthead headline={view?.played?.name ?? 'PC'} text={`${view?.title ?? ''}. ${view?.played?.blurb ?? ''}`} />
      <Bench
        {...(readPageData() as BuildFacts)}
        driver={driver}
        holders={holders}
        overTray={<RoundHud party={party} />}
        overSheet={<Brief driver={driver}>{chosenOf(briefs)?.detail}</Brief>}
      />
    </div>
  );
}

void startRound(rootId, async (party) => {
  keepSilentUntil(exhibitSound);
  const [module] = await Promise.all([loadModule(createModule, wasmUrl), party.arrival()]);
  return <PartyBench party={party} driver={new PartyDriver(module, party)} />;
});
