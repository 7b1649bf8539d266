// A party's round of RC, in whichever module has its venue.
import { Eye } from 'lucide';
import type { JSX } from 'preact';

import type { MainModule } from '#wasm/rc.js';
import { Phones } from '#web/shared/pads/phones.tsx';
import type { Party } from '#web/shared/party/party.ts';
import { joinRace } from '#web/shared/party/race.tsx';
import { RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { type Engine, engineOf } from '#web/shell/game-loop.ts';
import { LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';
import { loadModule, orThrow } from '#web/shell/loading.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import '../styles/rc.css';
import './round.css';
import { rightSide } from '../controls.ts';
import { Hud } from '../hud/hud.tsx';
import { rootId } from '../places.ts';
import { useSeats } from '../screens/parts.tsx';
import { PartyDriver, type PartyModule } from './driver.ts';
import { Standings } from './standings.tsx';

const dialogs = new LazyCode('The menu', () => import('./dialogs.tsx'));

interface RoundProps {
  party: Party;
  driver: PartyDriver;
}

interface Opened {
  driver: PartyDriver;
  hud: JSX.Element;
}

function Overlay({ party, driver }: RoundProps): JSX.Element | null {
  const screen = usePart(driver.hud, (hud) => hud.screen);
  const graphics = useValue(driver.graphics.state);
  const padToTeach = useValue(driver.padToTeach);
  const isKeyboardShared = useValue(rightSide) !== undefined;
  const seats = useSeats(driver);
  const later = useLazyCode(dialogs, screen !== 'playing' || padToTeach !== undefined);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (typeof later === 'string' && screen === 'paused') return <DownloadFailure reason={later} onBack={driver.play} />;
  if (typeof later !== 'object') return null;
  if (padToTeach) return <later.PadTeacher pad={padToTeach} onDone={() => (driver.padToTeach.value = undefined)} />;
  if (screen === 'paused') return <later.ScreenMenu driver={driver} />;
  if (screen === 'result') return <later.RoundResult party={party} driver={driver} />;
  return isKeyboardShared ? <later.KeyboardHint seats={seats} keyboard={driver.module.keyboard} /> : null;
}

function Round({ party, driver, hud }: RoundProps & Opened): JSX.Element {
  const canWatch = useValue(driver.canWatch);
  return (
    <>
      {hud}
      <RoundHud party={party} hasOwnCountdown standings={<Standings driver={driver} />}>
        {canWatch && (
          <Button icon={Eye} onClick={driver.watchNext}>
            Watch someone else
          </Button>
        )}
      </RoundHud>
      <Overlay party={party} driver={driver} />
      <Phones seats={useSeats(driver)} />
    </>
  );
}

type CreateModule<Module> = (options: unknown) => Promise<Module>;

/** `open` makes the game on the level's source, or throws a sentence for the player. */
export function playRoundWith<Module extends PartyModule>(
  createModule: CreateModule<Module>,
  wasmUrl: string,
  open: (engine: Engine<Module>, source: Uint8Array) => Opened,
): void {
  void startRound(rootId, async (party) => {
    const [module, source] = await Promise.all([loadModule(createModule, wasmUrl), party.level()]);
    const engine = engineOf(module);
    engine.graphics.start();
    const { driver, hud } = open(engine, source);
    driver.run();
    dialogs.prefetch();
    joinRace(party, driver.match);
    return <Round party={party} driver={driver} hud={hud} />;
  });
}

export function playRound(
  createModule: CreateModule<PartyModule & Pick<MainModule, 'openLevel'>>,
  wasmUrl: string,
): void {
  playRoundWith(createModule, wasmUrl, (engine, source) => {
    const driver = new PartyDriver(engine, orThrow(engine.module.openLevel(source)));
    return { driver, hud: <Hud driver={driver} /> };
  });
}
