// A party's lap: everyone drives it at once, each in their own rod.
import { Pause, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import createModule, { type Dashboard } from '#wasm/rod.js';
import wasmUrl from '#wasm/rod.wasm?url';
import type { Party } from '#web/shared/party/party.ts';
import { joinRace, NameTags } from '#web/shared/party/race.tsx';
import { ownEntry, RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { engineOf } from '#web/shell/game-loop.ts';
import { keyName } from '#web/shell/input/key-names.ts';
import { loadModule } from '#web/shell/loading.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import '../styles/rod.css';
import './lap.css';
import { chosenHour, hourOptions, hourSetting } from '../hour.ts';
import { DrivingControls } from '../hud/driving-controls.tsx';
import { LapClock } from '../hud/lap.tsx';
import { hudId } from '../page.tsx';
import { RaceDriver } from './driver.ts';

function hintFor(driver: RaceDriver, { hasMissedGate, gatesPassed, lapSeconds }: Dashboard): string {
  if (hasMissedGate) return 'You missed a gate. Follow the arrow back to it.';
  if (gatesPassed > 0 || lapSeconds === undefined) return '';
  const keys = usesTouch.value ? '' : ` with ${['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(keyName).join(' ')}`;
  return `Follow the arrow${keys}.${driver.isBorrowed ? ' This rod is borrowed: build your own in Rod.' : ''}`;
}

function Paused({ driver }: { driver: RaceDriver }): JSX.Element {
  useValue(hourSetting);
  return (
    <PauseScreen onResume={() => (driver.dialog.value = undefined)} actions={null}>
      <p>The round goes on while you pause.</p>
      <Choice label="Time of day" options={hourOptions} value={chosenHour()} onChoose={driver.chooseHour} />
    </PauseScreen>
  );
}

function Lap({ party, driver }: { party: Party; driver: RaceDriver }): JSX.Element {
  const isDriving = !useValue(driver.isHeld);
  const isTimed = usePart(driver.dashboard, (now) => now.lapSeconds !== undefined);
  const graphics = useValue(driver.graphics.state);
  const isPaused = useValue(driver.dialog) !== undefined;
  return (
    <>
      <NameTags party={party} game={driver.game} />
      {isDriving && (
        <div class="rod timed">
          <div class="rod-buttons">
            {isTimed && <Button icon={RotateCcw} label="Restart the lap" onClick={driver.startLap} />}
            <Button icon={Pause} label="Pause" onClick={driver.cancel} />
          </div>
          {isTimed && <LapClock driver={driver} />}
          <div class="rod-messages">
            <LiveText class="hint glass" of={driver.dashboard} text={(now) => hintFor(driver, now)} />
          </div>
          <DrivingControls driver={driver} />
        </div>
      )}
      <RoundHud
        party={party}
        hasOwnCountdown
        onWatchNext={() => {
          driver.race.watchNext();
        }}
      />
      {graphics !== 'working' ? (
        <GraphicsNotice isGone={graphics === 'gone'} />
      ) : (
        isPaused && <Paused driver={driver} />
      )}
    </>
  );
}

void startRound(hudId, async (party) => {
  const [module, { membersById, you }] = await Promise.all([loadModule(createModule, wasmUrl), party.arrival()]);
  const driver = new RaceDriver(engineOf(module), membersById.get(you)?.colour ?? '');
  driver.run();
  joinRace(party, driver.race);

  // The lap's own countdown runs beside the party's.
  const startWhenDue = (): void => {
    const view = party.view.value;
    if (view && view.round?.phase !== 'loading' && ownEntry(view)?.hasFinished === false) driver.isHeld.value = false;
  };
  party.view.subscribe(startWhenDue);
  startWhenDue();
  return <Lap party={party} driver={driver} />;
});
