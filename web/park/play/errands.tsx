// What can be done from a menu without leaving the attempt: seeing it solved, and sharing it.
import { Copy, Download, Route, Share2, Square } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { offerFile } from '#web/shell/loading.ts';

import { packageExtension, share } from '../sharing.ts';
import { solve } from '../solver.ts';
import type { Driver } from './driver.ts';

interface Props {
  driver: Driver;
}

export function ShowMeButton({ driver }: Props): JSX.Element {
  return (
    <Button icon={Route} onClick={() => (driver.errand.value = 'solve')}>
      Show me
    </Button>
  );
}

export function ShareButton({ driver }: Props): JSX.Element {
  return (
    <Button icon={Share2} onClick={() => (driver.errand.value = 'share')}>
      Share
    </Button>
  );
}

function BackButton({ driver, isPrimary = false }: Props & { isPrimary?: boolean }): JSX.Element {
  return (
    <Button isBack isPrimary={isPrimary} onClick={() => (driver.errand.value = undefined)}>
      Back
    </Button>
  );
}

export function Solving({ driver }: Props): JSX.Element {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    void Promise.resolve(driver.solution ?? solve(driver.exportMap(), wanted.signal)).then((answer) => {
      if (wanted.signal.aborted) return;
      if (typeof answer === 'string') setFault(answer);
      else driver.watch((driver.solution = answer));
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
        <BackButton isPrimary driver={driver} />
      </div>
    </Dialog>
  );
}

export function Sharing({ driver }: Props): JSX.Element {
  const [shared, setShared] = useState<Awaited<ReturnType<typeof share>>>();
  const [outcome, setOutcome] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    void share(driver.pack()).then(setShared);
  }, [driver]);
  const copy = async (link: string): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      setOutcome('This browser did not let the page copy it. It is selected for you.');
    }
  };
  const { link, file } = shared ?? {};
  const { phase, score } = driver.dashboard.value;
  return (
    <Dialog label="Share">
      <h2>Share</h2>
      <p>
        {phase === 'parked' ? `This map, with your ${String(score)}-point run to beat.` : 'This map.'}{' '}
        {shared &&
          (link ? 'It is all in the link.' : 'It is too large for a link. Send the file; it opens in free play.')}
      </p>
      {link && <input ref={field} class="field" readOnly aria-label="Link" value={link} />}
      <p role="status">{outcome}</p>
      <div class="actions">
        {link && (
          <Button isPrimary icon={Copy} onClick={() => void copy(link)}>
            Copy link
          </Button>
        )}
        <BackButton driver={driver} />
        {file && (
          <Button
            icon={Download}
            onClick={() => {
              offerFile(driver.facts.id + packageExtension, file);
            }}
          >
            Save file
          </Button>
        )}
      </div>
    </Dialog>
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
