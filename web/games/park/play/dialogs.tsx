// What can be done from a menu without leaving the attempt: seeing it solved, sharing, ranking and publishing.
import { Route, Share2, Square, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { Leaderboard } from '#web/shared/online/leaderboard.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { hasServer } from '#web/shell/host.ts';
import { LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';

import { paths } from '../level.ts';
import { PublishDialog } from '../library/publish-dialog.tsx';
import { solve } from '../solver.ts';
import type { Driver } from './driver.ts';
import { type Mode, subjectOf } from './mode.tsx';

interface Props {
  driver: Driver;
}

export function ShowMeButton({ driver }: Props): JSX.Element {
  return (
    <Button icon={Route} onClick={() => (driver.dialog.value = 'solve')}>
      Show me
    </Button>
  );
}

const sharing = new LazyCode('Part of the game', () => import('../share-dialog.tsx'));

export function ShareButton({ driver }: Props): JSX.Element {
  useLazyCode(sharing, true);
  return (
    <Button icon={Share2} onClick={() => (driver.dialog.value = 'share')}>
      Share
    </Button>
  );
}

export function RankButton({ driver, mode, isRound }: Props & { mode: Mode; isRound?: boolean }): JSX.Element | null {
  if (subjectOf(mode, driver.facts.id) === undefined) return null;
  return <LeaderboardButton isRound={isRound} onClick={() => (driver.dialog.value = 'rank')} />;
}

export function PublishButton({ driver }: Props): JSX.Element | null {
  return hasServer() ? (
    <Button icon={Upload} onClick={() => (driver.dialog.value = 'publish')}>
      Publish
    </Button>
  ) : null;
}

export function Ranking({ driver, mode }: Props & { mode: Mode }): JSX.Element {
  const { phase, score } = driver.dashboard.value;
  const best = driver.bestRun.bytes && { name: 'my best run', run: driver.bestRun.bytes };
  return (
    <Leaderboard
      subject={subjectOf(mode, driver.facts.id) ?? ''}
      title={driver.facts.name}
      columns={{
        Score: (entry) => entry.score,
        Time: ({ steps }) => `${(steps / driver.module.stepsPerSecond).toFixed(1)}\u00a0s`,
      }}
      offer={phase === 'parked' ? { name: `this ${String(score)}-point run`, run: driver.game.replay() } : best}
      onRace={(ghost, { name }) => driver.setRival(ghost, name)}
      onBack={() => (driver.dialog.value = undefined)}
    />
  );
}

export function Publishing({ driver }: Props): JSX.Element {
  return (
    <PublishDialog
      name={driver.facts.name}
      proof={driver.game.packWithInputs()}
      onBack={() => (driver.dialog.value = undefined)}
    />
  );
}

export function Solving({ driver }: Props): JSX.Element {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    void Promise.resolve(driver.solution ?? solve(driver.game.exportMap(), wanted.signal)).then((answer) => {
      if (wanted.signal.aborted) return;
      setFault(answer instanceof Uint8Array ? driver.watch((driver.solution = answer)) : answer.reason);
    });
    return () => {
      wanted.abort();
    };
  }, [driver]);
  return (
    <Dialog label="Show me">
      <h2>{fault ? 'Nothing to show' : 'Finding a way…'}</h2>
      <div role="status">{fault ? <p class="notice">{fault}</p> : <div class="spinner" />}</div>
      <div class="actions">
        <Button isBack isPrimary onClick={() => (driver.dialog.value = undefined)}>
          Back
        </Button>
      </div>
    </Dialog>
  );
}

export function Sharing({ driver }: Props): JSX.Element | null {
  const { phase, score } = driver.dashboard.value;
  const code = useLazyCode(sharing, true);
  const close = (): void => {
    driver.dialog.value = undefined;
  };
  if (typeof code !== 'object') return code ? <DownloadFailure reason={code} onBack={close} /> : null;
  return (
    <code.ShareDialog
      what={phase === 'parked' ? `This map, with your ${String(score)}-point run to beat.` : 'This map.'}
      name={driver.facts.name}
      opensAt={paths.free}
      pack={() => driver.game.pack()}
      onBack={close}
    />
  );
}

export function Watching({ driver }: Props): JSX.Element {
  return (
    <Dialog label="Watching" class="watching">
      <p>
        <strong>Watching.</strong> White is forward, gold is reverse.
      </p>
      <Button isPrimary isBack icon={Square} onClick={driver.stopWatching}>
        Stop
      </Button>
    </Dialog>
  );
}
