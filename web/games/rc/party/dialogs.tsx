// A screen's own menu in a party's round, and the round's result.
import { ArrowLeft, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import type { Party } from '#web/shared/party/party.ts';
import { Button } from '#web/shell/components/button.tsx';
import { FullscreenButton } from '#web/shell/components/fullscreen-button.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { ResultScreen } from '#web/shell/components/result-screen.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import { ControlsTable } from '../screens/controls-table.tsx';
import { useFirstSeconds } from '../screens/first-seconds.ts';
import { MuteButton, UnknownPads } from '../screens/parts.tsx';
import { KeyboardSeat, PadSeats } from '../screens/seats.tsx';
import type { PartyDriver } from './driver.ts';

/** The player is still driving as it opens, with the controls that also work menus. */
const graceSeconds = 1.5;

export function ScreenMenu({ driver }: { driver: PartyDriver }): JSX.Element {
  const hasPad = usePart(driver.hud, ({ isShared, panels }) => isShared || panels[0]?.pad !== undefined);
  const actions = (
    <>
      <MuteButton />
      {hasPad && <KeyboardSeat driver={driver} />}
      <PadSeats driver={driver} />
      <FullscreenButton />
    </>
  );
  return (
    <PauseScreen
      label="Menu"
      onResume={driver.play}
      actions={actions}
      footer={[<ControlsTable />, <UnknownPads driver={driver} />]}
    >
      <p>The round goes on. Up to four can play at this screen, while there are cars left.</p>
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
