// The choice to keep saves on the server.
import { CloudOff, CloudUpload, LogIn, RefreshCw, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { SignedOut, signInAddress } from '#web/shared/online/api.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';

import { deleteKept, startSyncing, stopSyncing, sync, syncedAccount } from './sync.ts';

export function SyncPanel(): JSX.Element {
  const [account, setAccount] = useState<string>();
  const [outcome, setOutcome] = useState<{ news: string } | { error: unknown }>({ news: '' });
  useEffect(() => {
    setAccount(syncedAccount());
  }, []);
  const run = (work: () => Promise<void> | void, news: string) => (): void => {
    setOutcome({ news: '' });
    void Promise.resolve(work())
      .then(
        () => ({ news }),
        (error: unknown) => ({ error }),
      )
      .then((next) => {
        setOutcome(next);
        setAccount(syncedAccount());
      });
  };
  const isSignedOut = 'error' in outcome && outcome.error instanceof SignedOut;
  const inStep = 'This browser and the server have the same progress.';
  return (
    <section class="panel needs-server" aria-labelledby="sync">
      <h2 id="sync">On all your devices</h2>
      <p>
        {account === undefined
          ? 'With an account here, you can keep your saves on the server too. Choose this on each device, and their progress is merged.'
          : `Your saves are kept on the server for ${account}, and merged with your other devices as you play.`}
      </p>
      <div class="actions">
        {account === undefined ? (
          <Button icon={CloudUpload} onClick={run(startSyncing, inStep)}>
            Keep on the server
          </Button>
        ) : (
          <>
            <Button icon={RefreshCw} onClick={run(sync, inStep)}>
              Sync now
            </Button>
            <Button
              icon={CloudOff}
              onClick={run(stopSyncing, 'This browser keeps its saves, and no longer syncs them.')}
            >
              Stop here
            </Button>
            <Button icon={Trash2} onClick={run(deleteKept, 'The server’s copy is deleted. Each device keeps its own.')}>
              Delete the server’s copy
            </Button>
          </>
        )}
        {isSignedOut && (
          <Button icon={LogIn} href={signInAddress()}>
            Sign in
          </Button>
        )}
      </div>
      <div class="news" aria-live="polite">
        {'error' in outcome ? (
          <Fault reason={reasonOf(outcome.error)} />
        ) : (
          outcome.news && <p class="notice">{outcome.news}</p>
        )}
      </div>
    </section>
  );
}
