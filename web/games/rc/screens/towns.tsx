// Plays in the toy town that the address names, or else has one chosen.
import { Map } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { MainModule } from '#wasm/toy_town.js';
import { chatLinkLength } from '#web/shell/editor/link.ts';
import { Button } from '#web/shell/components/button.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';
import { Loading } from '#web/shell/components/loading.tsx';
import type { Engine } from '#web/shell/game-loop.ts';
import { reasonOf } from '#web/shell/loading.ts';

import { Driver } from '../driver.ts';
import { chooserAddress, fromLink, openTown, shortenAddress, type Source } from '../town-sources.ts';
import { Screens } from './screens.tsx';
import { TownChooser } from './town-chooser.tsx';

type Showing =
  | { kind: 'loading' }
  | { kind: 'chooser'; fault?: string }
  | { kind: 'town'; name: string; driver: Driver; hasLink?: true };

function noteOn({ length }: string): string {
  if (length <= chatLinkLength) return '';
  return `It has ${length.toLocaleString('en')} characters, and Discord allows ${chatLinkLength.toLocaleString('en')}.`;
}

export function Towns({ engine }: { engine: Engine<MainModule> }): JSX.Element {
  const [showing, setShowing] = useState<Showing>({ kind: 'loading' });
  /** Counts choices, so that a map that arrives late cannot undo a later one. */
  const choices = useRef(0);
  const open = (source: Source, entry: 'push' | 'replace'): void => {
    const choice = ++choices.current;
    openTown(engine.module, source).then(
      async (town) => {
        const { name, game, address } = town;
        if (choice !== choices.current) {
          game.delete();
          return;
        }
        history[`${entry}State`](null, '', address);
        const opened = { kind: 'town', name, driver: new Driver(engine, game) } as const;
        setShowing(opened);
        // If the codec cannot be downloaded, the long address still opens the town.
        await shortenAddress(town).catch(() => undefined);
        if (choice === choices.current) setShowing({ ...opened, hasLink: true });
      },
      (error: unknown) => {
        const fault = `${source.name} cannot be opened. ${reasonOf(error)}`;
        if (choice === choices.current) setShowing({ kind: 'chooser', fault });
      },
    );
  };
  const followAddress = (): void => {
    const source = fromLink(location.href);
    choices.current += 1;
    setShowing({ kind: source ? 'loading' : 'chooser' });
    if (source) open(source, 'replace');
  };
  const leave = (): void => {
    history.pushState(null, '', chooserAddress());
    followAddress();
  };
  useLayoutEffect(() => {
    followAddress();
    addEventListener('popstate', followAddress);
    return () => {
      removeEventListener('popstate', followAddress);
    };
  }, []);

  if (showing.kind === 'loading') {
    return (
      <Loading what="the town" game="RC">
        Reload the page to try again.
      </Loading>
    );
  }
  if (showing.kind === 'chooser') {
    const choose = (source: Source): void => {
      open(source, 'push');
    };
    return <TownChooser fault={showing.fault} onChoose={choose} />;
  }
  return (
    <Screens key={showing.driver} driver={showing.driver} place={showing.name}>
      <Button isBack icon={Map} onClick={leave}>
        Another map
      </Button>
      {showing.hasLink && <CopyButton text="Copy link" note={noteOn(location.href)} />}
    </Screens>
  );
}
