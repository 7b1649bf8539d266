// The bar, the cards and the menu that a room and practice share.
import { Menu as MenuIcon, Scan } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { CompleteCard, FailedVoteCard, LevelBanner, VoteCard } from './cards.tsx';
import { Menu } from './menu.tsx';

interface HudProps {
  driver: Driver;
  place: string;
  /** Ticked in the menu. Without them it lists no levels, for someone else picks those. */
  completedLevels?: number[];
  /** The present level's number restarts it. */
  onLevel: (level: number) => void;
  /** More for the bar. */
  badges?: ComponentChildren;
  /** The menu's ways out. */
  exits?: ComponentChildren;
  /** More cards. */
  children?: ComponentChildren;
}

export function Hud({ driver, place, completedLevels, onLevel, badges, exits, children }: HudProps): JSX.Element {
  const status = useValue(driver.status);
  const scenery = useValue(driver.scenery);
  const [showsMenu, setShowsMenu] = useState(false);
  const openMenu = (): void => {
    driver.letGo();
    setShowsMenu(true);
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented || event.repeat) return;
      event.preventDefault();
      openMenu();
    };
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, [driver]);
  // A vote must not run out unseen behind the menu.
  const hasVote = status.vote !== undefined;
  useLayoutEffect(() => {
    if (hasVote) setShowsMenu(false);
  }, [hasVote]);
  return (
    <>
      <header class="top-bar">
        <h1>
          {place} {status.level > 0 && <small>Level {status.level}</small>}
        </h1>
        {badges}
        <Button
          icon={Scan}
          label="Show the whole puzzle"
          onClick={() => {
            driver.act((client) => {
              client.framePuzzle();
            });
          }}
        />
        <Button icon={MenuIcon} label="Menu" onClick={openMenu} />
      </header>
      <div class="cards">
        {/* It stays first, so that a friend's vote cannot move another button under a hand that is about to press it. */}
        {status.isComplete && completedLevels && (
          <CompleteCard
            isIdle={status.vote !== undefined && status.vote.level !== status.nextLevel}
            onNext={() => {
              onLevel(status.nextLevel);
            }}
          />
        )}
        {status.vote && scenery && <VoteCard driver={driver} vote={status.vote} scenery={scenery} />}
        {status.failedVote && <FailedVoteCard vote={status.failedVote} />}
        <LevelBanner driver={driver} />
      </div>
      <div class="corner">{children}</div>
      {showsMenu && (
        <Menu
          driver={driver}
          status={status}
          scenery={scenery}
          completedLevels={completedLevels}
          onLevel={onLevel}
          onClose={() => {
            setShowsMenu(false);
          }}
        >
          {exits}
        </Menu>
      )}
    </>
  );
}
