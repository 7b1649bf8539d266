// A party's showdown: everyone drives one level at once.
import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import type { Race } from '#wasm/park.js';
import type { Party } from '#web/shared/party/party.ts';
import { joinRace, NameTags } from '#web/shared/party/race.tsx';
import { ownEntry, RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { isMobile, usesTouch } from '#web/shell/device.ts';
import { orThrow } from '#web/shell/loading.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import '../park.css';
import './showdown.css';
import { loadEngine } from '../engine.ts';
import { DesktopHud } from '../play/desktop-hud.tsx';
import { Driver } from '../play/driver.ts';
import { MobileHud } from '../play/mobile-hud.tsx';
import type { Mode } from '../play/mode.tsx';
import { PauseMenu } from '../play/pause-menu.tsx';
import { aids, steeringChoice, tipsSeen } from '../settings.ts';
import { rootId } from './page.tsx';

const mode: Mode = { kind: 'party' };

function Overlay({ driver }: { driver: Driver }): JSX.Element | null {
  const phase = useValue(driver.phase);
  const graphics = useValue(driver.graphics.state);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (phase === 'paused') return <PauseMenu driver={driver} mode={mode} />;
  if (phase !== 'timedOut') return null;
  return (
    <Dialog label="Time's up" graceMs={1000}>
      <h2>Time’s up</h2>
      <p>You can try again for as long as the round lasts.</p>
      <div class="actions">
        <Button isPrimary isBack icon={RotateCcw} onClick={driver.restart}>
          Retry
        </Button>
      </div>
    </Dialog>
  );
}

function Showdown({ party, driver, race }: { party: Party; driver: Driver; race: Race }): JSX.Element {
  const isTouch = useValue(usesTouch);
  const Hud = useValue(isMobile) || isTouch ? MobileHud : DesktopHud;
  const isEntrant = usePart(party.view, (view) => view !== undefined && ownEntry(view) !== undefined);
  return (
    <div class="play showdown">
      <NameTags party={party} game={driver.game} />
      {isEntrant && <Hud driver={driver} mode={mode} />}
      <RoundHud
        party={party}
        onWatchNext={() => {
          race.watchNext();
        }}
      />
      <Overlay driver={driver} />
    </div>
  );
}

void startRound(rootId, async (party) => {
  for (const setting of [steeringChoice, tipsSeen, ...Object.values(aids)]) setting.load();
  const [engine, map] = await Promise.all([loadEngine(), party.level()]);
  const course = orThrow(engine.module.loadCourse(map));
  const driver = new Driver(engine, course, mode);
  course.delete();
  const race = driver.game.joinRace();
  driver.run();
  joinRace(party, race);

  const startWhenDue = (): void => {
    const view = party.view.value;
    const mayDrive = view?.round?.phase === 'playing' && ownEntry(view)?.hasFinished === false;
    if (mayDrive && driver.phase.value === 'briefing') driver.play();
  };
  party.view.subscribe(startWhenDue);
  startWhenDue();
  return <Showdown party={party} driver={driver} race={race} />;
});
