// A party builds one machine together, or races through the same build.
import { Menu } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import createModule from '#wasm/pc.js';
import wasmUrl from '#wasm/pc.wasm?url';
import { SoundButton } from '#web/shared/exhibit/page-parts.tsx';
import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { MemberName } from '#web/shared/party/parts.tsx';
import type { Party } from '#web/shared/party/party.ts';
import { RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { loadModule } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { readPageData } from '#web/shell/page-data.ts';
import { keepSilentUntil } from '#web/shell/sound.ts';

import '../styles/party.css';
import { Scroller } from '../bench/drawers.tsx';
import { type BuildFacts, RoundBench } from '../build/round-bench.tsx';
import { PartyDriver } from './driver.ts';
import { rootId } from './page.tsx';

function PartyBench({ party, driver }: { party: Party; driver: PartyDriver }): JSX.Element {
  const view = useValue(party.view);
  const { parts } = useValue(driver.lists);
  const holders = new Map<number, JSX.Element>();
  for (const { member: id, part } of useValue(driver.heldParts)) {
    const member = view?.membersById.get(id);
    if (member) holders.set(part, <MemberName member={member} />);
  }
  useLayoutEffect(() => {
    document.documentElement.classList.add('live');
    driver.start();
  }, [driver]);
  const content = (
    <Scroller>
      <p>
        {view?.title}. {view?.played?.blurb}
      </p>
      <SoundButton hasText />
    </Scroller>
  );
  return (
    <RoundBench
      {...(readPageData() as BuildFacts)}
      driver={driver}
      headline={view?.played?.name ?? 'PC'}
      holders={holders}
      menu={{ name: 'Menu', icon: Menu, content }}
      underPrompt={
        <>
          <RoundHud party={party} />
          <ul class="holders" aria-label="In other hands" hidden={!view?.played?.isCooperative}>
            {parts
              .filter(({ index }) => holders.has(index))
              .map(({ index, label }) => (
                <li key={index}>
                  {holders.get(index)}: {label}
                </li>
              ))}
          </ul>
        </>
      }
    />
  );
}

void startRound(rootId, async (party) => {
  keepSilentUntil(exhibitSound);
  const [module] = await Promise.all([loadModule(createModule, wasmUrl), party.arrival()]);
  return <PartyBench party={party} driver={new PartyDriver(module, party)} />;
});
