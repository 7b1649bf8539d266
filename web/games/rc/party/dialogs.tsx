// A screen's own menu in a party's round, and the round's result. They are downloaded after the first frame.
import { ArrowLeft, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { PhonesButton } from '#web/shared/pads/phones.tsx';
import type { Party } from '#web/shared/party/party.ts';
import { Button } from '#web/shell/components/button.tsx';
import { FullscreenButton } from '#web/shell/components/fullscreen-button.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { ResultScreen } from '#web/shell/components/result-screen.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import { rightSide } from '../controls.ts';
import { ControlsTable } from '../screens/controls-table.tsx';
import { useFirstSeconds } from '../screens/first-seconds.ts';
import { KeyboardLegend } from '../screens/keyboard-legend.tsx';
import { MuteButton, UnknownPads, useSeats } from '../screens/parts.tsx';
import { KeyboardSeat, PadSeats, SecondKeyboardSeat } from '../screens/seats.tsx';
import type { PartyDriver } from './driver.ts';

export { PadTeacher } from '../screens/pad-teacher.tsx';
export { KeyboardHint } from '../screens/keyboard-legend.tsx';

/** The player is still driving as it opens, with the controls that also work menus. */
const graceSeconds = 1.5;

export function ScreenMenu({ driver }: { driver: PartyDriver }): JSX.Element {
  const hasPad = usePart(driver.hud, ({ isShared, panels }) => isShared || panels[0]?.pad !== undefined);
  const hasKeys = !useValue(usesTouch);
  const seats = useSeats(driver);
  const actions = (
    <>
      <MuteButton />
      {hasPad ? <KeyboardSeat driver={driver} /> : hasKeys && <SecondKeyboardSeat driver={driver} />}
      <PhonesButton />
      <PadSeats driver={driver} />
      <FullscreenButton />
    </>
  );
  return (
    <PauseScreen
      label="Menu"
      onResume={driver.play}
      actions={actions}
      footer={[useValue(rightSide) ? null : <ControlsTable />, <UnknownPads driver={driver} />]}
    >
      <p>The round goes on. Up to four can play at this screen, while there are cars left.</p>
      <KeyboardLegend seats={seats} keyboard={driver.module.keyboard} />
    </PauseScreen>
  );
}

export function RoundResult({ party, driver }: { party: Party; driver: PartyDriver }): JSX.Element | null {
  const isNew = useFirstSeconds(graceSeconds);
  const isLeader = useValue(party.view)?.isLeader;
  const seconds = useValue(party.secondsLeft);
  const result = driver.game.result();
  if (!result) return null;
  const actions = isLeader && (
    <>
      <Button isPrimary icon={RotateCcw} onClick={party.handler({ type: 'rematch' })}>
        Rematch
      </Button>
      <Button icon={ArrowLeft} onClick={party.handler({ type: 'endRound' })}>
        Back to the party
      </Button>
    </>
  );
  return (
    <ResultScreen
      label={result.heading}
      class="result contest"
      graceMs={1000 * graceSeconds}
      ignoresPads={isNew || undefined}
      header={<h2>{result.heading}</h2>}
      figures={Object.fromEntries(result.figures.map(({ name, value }) => [name, value]))}
      actions={actions}
    >
      <p role="timer">
        Back to the party in {seconds} s{!isLeader && ', unless the leader calls a rematch'}.
      </p>
    </ResultScreen>
  );
}
