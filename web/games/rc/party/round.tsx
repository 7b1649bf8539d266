// A party's round of RC, in whichever module has its venue.
import { Eye } from 'lucide';
import type { JSX } from 'preact';

import type { MainModule } from '#wasm/rc.js';
import type { Party } from '#web/shared/party/party.ts';
import { joinRace } from '#web/shared/party/race.tsx';
import { RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { engineOf } from '#web/shell/game-loop.ts';
import { loadModule, orThrow } from '#web/shell/loading.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import '../styles/rc.css';
import './round.css';
import type { RcModule } from '../driver.ts';
import { Hud } from '../hud/hud.tsx';
import { rootId } from '../places.ts';
import { PadTeacher } from '../screens/pad-teacher.tsx';
import { RoundResult, ScreenMenu } from './dialogs.tsx';
import { PartyDriver } from './driver.ts';
import { Standings } from './standings.tsx';

interface RoundProps {
  party: Party;
  driver: PartyDriver;
}

function Overlay({ party, driver }: RoundProps): JSX.Element | null {
  const screen = usePart(driver.hud, (hud) => hud.screen);
  const graphics = useValue(driver.graphics.state);
  const padToTeach = useValue(driver.padToTeach);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (padToTeach) return <PadTeacher pad={padToTeach} onDone={() => (driver.padToTeach.value = undefined)} />;
  if (screen === 'paused') return <ScreenMenu driver={driver} />;
  return screen === 'result' ? <RoundResult party={party} driver={driver} /> : null;
}

function Round({ party, driver }: RoundProps): JSX.Element {
  const canWatch = useValue(driver.canWatch);
  return (
    <>
      <Hud driver={driver} />
      <RoundHud party={party} hasOwnCountdown standings={<Standings driver={driver} />}>
        {canWatch && (
          <Button icon={Eye} onClick={driver.watchNext}>
            Watch someone else
          </Button>
        )}
      </RoundHud>
      <Overlay party={party} driver={driver} />
    </>
  );
}

export function playRound(
  createModule: (options: unknown) => Promise<RcModule & Pick<MainModule, 'openLevel'>>,
  wasmUrl: string,
): void {
  void startRound(rootId, async (party) => {
    const [module, source] = await Promise.all([loadModule(createModule, wasmUrl), party.level()]);
    const engine = engineOf(module);
    const driver = new PartyDriver(engine, orThrow(engine.graphics.startWhile(() => module.openLevel(source))));
    driver.run();
    joinRace(party, driver.match);
    return <Round party={party} driver={driver} />;
  });
}
