import { ArrowRight, Download, Eye, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import type { Progress } from '#wasm/park.js';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { ResultScreen } from '#web/shell/components/result-screen.tsx';
import { Stars } from '#web/shell/components/stars.tsx';
import { isMobile } from '#web/shell/device.ts';
import { fileNameFor } from '#web/shell/file-name.ts';
import { offerFile } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';

import { builderState } from '../builder/builder-state.ts';
import { tierNames } from '../level.ts';
import { StorageNotice } from '../menus/storage-notice.tsx';
import { progress } from '../records.ts';
import type { Driver } from './driver.ts';
import { PublishButton, RankButton, ShareButton, ShowMeButton } from './dialogs.tsx';
import { LeaveButton, type Mode } from './mode.tsx';

/** For a win with no level after it. */
function whatIsLeft({ tiers }: Progress): string {
  const locked = tiers.findIndex(({ isOpen, levels }) => !isOpen && levels > 0);
  const before = tiers[locked - 1];
  if (!before?.levels) return locked < 0 ? 'Every level is open.' : 'More levels are coming soon.';
  const missing = before.starsMissing;
  const stars = `${String(missing)} more ${tierNames[locked - 1] ?? ''} ${missing === 1 ? 'star' : 'stars'}`;
  return `Earn ${stars} to open ${tierNames[locked] ?? ''}.`;
}

export function Result({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element {
  const { phase, score, stars, secondsLeft, impacts, previousBest, isNewBest } = driver.dashboard.value;
  const campaign = useValue(progress);
  const mobile = useValue(isMobile);
  const [fault, setFault] = useState<string>();
  const isParked = phase === 'parked';
  const record = mode.kind === 'campaign' ? campaign.levels[mode.index] : undefined;
  const next = isParked && record?.next !== undefined ? catalogue.levels[record.next] : undefined;
  const heading = isParked ? 'Parked!' : "Time's up";
  useEffect(() => {
    if (mode.kind === 'test' && isParked)
      builderState.proof = { map: driver.game.exportMap(), packed: driver.game.packWithInputs() };
  }, []);
  const saveReplay = (): void => {
    offerFile(fileNameFor(driver.facts.name, `-${String(score)}.replay`), driver.game.replay());
  };
  return (
    <ResultScreen
      label={heading}
      class={`beside result ${phase}`}
      graceMs={1500}
      header={
        <header>
          <h2>{heading}</h2>
          {mode.kind !== 'test' && <Stars earned={stars} most={catalogue.starScores.length} />}
          <p class="final-score">
            <strong>{score}</strong> points {isNewBest && <span class="tile-badge">New best</span>}
          </p>
        </header>
      }
      figures={{
        'Time left': `${secondsLeft.toFixed(1)} s`,
        Impacts: impacts,
        ...(record && { Best: record.best ?? '–' }),
        ...(!record && isParked && previousBest !== undefined && { Ghost: previousBest }),
      }}
      actions={
        <>
          {next && (
            <Button isPrimary isLaunch={mobile} icon={ArrowRight} href={next.path}>
              Next level
            </Button>
          )}
          <Button isPrimary={!next} icon={RotateCcw} onClick={driver.restart}>
            {isParked ? 'Replay' : 'Retry'}
          </Button>
          {mode.kind === 'test' && isParked && <PublishButton driver={driver} />}
          <RankButton driver={driver} mode={mode} />
          <LeaveButton isBack mode={mode} />
        </>
      }
      footer={
        <div class="actions minor">
          <Button
            icon={Eye}
            onClick={() => {
              setFault(driver.watch(driver.game.replay()));
            }}
          >
            Watch
          </Button>
          {isParked ? <ShareButton driver={driver} /> : <ShowMeButton driver={driver} />}
          <Button icon={Download} onClick={saveReplay}>
            Save run
          </Button>
        </div>
      }
    >
      {isParked && record && !next && <p class="what-is-left">{whatIsLeft(campaign)}</p>}
      {record && <StorageNotice />}
      <Fault reason={fault} />
    </ResultScreen>
  );
}
