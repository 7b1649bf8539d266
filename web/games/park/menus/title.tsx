import { ArrowLeft, Flag, FolderOpen, Library, PencilRuler, Play, Star, UserPlus } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import { invitePath } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { isMobile, prefersReducedMotion } from '#web/shell/device.ts';
import { frames } from '#web/shell/frames.ts';
import { useValue } from '#web/shell/observable.ts';

import { type Engine, loadEngine } from '../engine.ts';
import { paths } from '../level.ts';
import { Logo } from '../logo.tsx';
import { progress, totalsOf } from '../records.ts';
import { StorageNotice } from './storage-notice.tsx';

function runShowroom({ module, graphics }: Engine, onDrawn: () => void): () => void {
  graphics.start();
  graphics.isStale = true;
  const showroom = new module.Showroom();
  let seconds = 0;
  const stop = frames.subscribe(({ elapsedSeconds, draws }) => {
    if (!draws) return;
    if (!prefersReducedMotion.value) {
      seconds += Math.min(elapsedSeconds, 0.1);
      graphics.isStale = true;
    }
    graphics.drawIfStale((stage) => {
      showroom.draw(stage, seconds, elapsedSeconds);
      onDrawn();
    });
  });
  return () => {
    stop();
    showroom.delete();
  };
}

/** Whether the car is on show. The menu works just as well without it. */
function useShowroom(): boolean {
  const [engine, setEngine] = useState<Engine>();
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => {
    loadEngine().then(setEngine, () => undefined);
  }, []);
  useEffect(() => {
    try {
      return (
        engine &&
        runShowroom(engine, () => {
          setDrawn(true);
        })
      );
    } catch {
      return undefined;
    }
  }, [engine]);
  return isDrawn;
}

export function Title(): JSX.Element {
  const now = useValue(progress);
  const totals = totalsOf(now);
  const next = catalogue.levels[now.recommended];
  const isLaunch = useValue(isMobile);
  return (
    <div class="title" data-menu data-shows-stage={useShowroom() ? '' : undefined}>
      <header>
        <h1>
          <Logo />
        </h1>
        <p>Find the green bay. Touch nothing.</p>
      </header>
      <nav class="panel" aria-label="Park">
        {next && (
          <Button isPrimary isLaunch={isLaunch} icon={Play} href={next.path}>
            Continue <small>{next.name}</small>
          </Button>
        )}
        <Button icon={Flag} href={paths.campaign}>
          Play campaign <small>{totals.cleared} cleared</small>
        </Button>
        <Button icon={FolderOpen} href={paths.free}>
          Free play <small>Any map, any car</small>
        </Button>
        <Button icon={PencilRuler} href={paths.builder}>
          Map builder <small>Make your own</small>
        </Button>
        <Button needsServer icon={Library} href={paths.library}>
          Map library <small>Made by players</small>
        </Button>
        <Button needsServer icon={UserPlus} href={invitePath('park')}>
          Invite <small>Race your friends</small>
        </Button>
        <StorageNotice />
        <footer>
          <a href="./" data-back>
            <Icon shape={ArrowLeft} /> All games
          </a>
          <span class="desktop-only">
            <Icon shape={Star} class="star earned" /> {totals.stars} stars
          </span>
        </footer>
      </nav>
    </div>
  );
}
