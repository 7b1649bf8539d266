// After one of a cup's races: the race, then the table, and after the last, the podium.
import { ArrowRight, Trophy } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { CupState } from '#wasm/rc_shop.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

import type { CupRace, TrackDriver } from '../driver.ts';
import { capitalised, cupName, metalOf } from '../names.ts';
import { playFanfare } from './fanfare.ts';
import { Confetti, MenuButton, ResultDialog, Standings } from './parts.tsx';
import { RaceResult } from './race-result.tsx';

interface StepProps {
  driver: TrackDriver;
  state: CupState;
  onNext: () => void;
}

const titleOf = ({ driver, state }: StepProps): string =>
  `${cupName(driver.career.venue)} on ${capitalised(state.level)}`;

function Table(props: StepProps): JSX.Element {
  const { driver, state, onNext } = props;
  const { tracks } = driver.career;
  const actions = (
    <>
      <Button isPrimary icon={ArrowRight} onClick={onNext}>
        {state.isOver ? 'To the podium' : `Next: ${tracks[state.racesRun]?.name ?? ''}`}
      </Button>
      {!state.isOver && <MenuButton driver={driver} />}
    </>
  );
  const heading = `After race ${String(state.racesRun)} of ${String(tracks.length)}`;
  return (
    <ResultDialog isSequel driver={driver} eyebrow={titleOf(props)} heading={heading} actions={actions}>
      <Standings
        label="Cup"
        rows={state.table}
        columns={{ 'This race': ({ lastPoints }) => `+${String(lastPoints)}`, Points: ({ points }) => points }}
      />
    </ResultDialog>
  );
}

function Podium(props: StepProps): JSX.Element {
  const { driver, state, onNext } = props;
  const metal = metalOf(state.place);
  useLayoutEffect(() => {
    if (metal) playFanfare();
  }, []);
  const own = state.table.find(({ isPlayer }) => isPlayer);
  const actions = (
    <Button isPrimary isBack icon={ArrowRight} onClick={onNext}>
      Continue
    </Button>
  );
  const heading = metal ? `${capitalised(metal)} trophy!` : `${own?.place ?? ''} in the cup`;
  return (
    <ResultDialog isSequel driver={driver} eyebrow={titleOf(props)} heading={heading} actions={actions}>
      {metal && <Confetti />}
      <ol class="podium" aria-label="Podium">
        {state.table.slice(0, 3).map(({ name, place, points, colour, isPlayer }, index) => (
          <li key={name} data-metal={metalOf(index + 1)} aria-current={isPlayer} style={{ '--colour': colour }}>
            <Icon shape={Trophy} />
            <strong>{name}</strong>
            <span>
              <b>{place}</b> {points} points
            </span>
          </li>
        ))}
      </ol>
      {!metal && <p>The first three take a trophy. A time trial is the place to learn a track.</p>}
    </ResultDialog>
  );
}

export function CupResult({ driver, cupRace }: { driver: TrackDriver; cupRace: CupRace }): JSX.Element | null {
  const [step, setStep] = useState(0);
  const cup = cupRace.after;
  if (!cup) return null;
  const state = driver.career.module.cupState(cup);
  const onNext = (): void => {
    if (step + 1 < steps.length) setStep(step + 1);
    else if (state.isOver) driver.returnToMenu();
    else cupRace.goOn(cup);
  };
  const toTable = (
    <Button isPrimary isBack icon={ArrowRight} onClick={onNext}>
      Cup table
    </Button>
  );
  const steps: JSX.Element[] = [
    <RaceResult driver={driver} actions={toTable} />,
    <Table driver={driver} state={state} onNext={onNext} />,
    ...(state.isOver ? [<Podium driver={driver} state={state} onNext={onNext} />] : []),
  ];
  return steps[step] ?? null;
}
