// What lies over the picture in play: a panel for each player, and the few things that they share.
import { Menu } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { pads } from '#web/shell/input/gamepads.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { useFirstSeconds } from '../screens/first-seconds.ts';
import { UnknownPads, useEntry } from '../screens/parts.tsx';
import { NobodyThere } from './nobody-there.tsx';
import { EmptyPanel, type PanelExtras, PlayerPanel } from './player-panel.tsx';
import { TouchControls } from './touch-controls.tsx';

function Banner({ driver }: { driver: Driver }): JSX.Element {
  const text = usePart(driver.hud, ({ banner }) => banner);
  const goal = useEntry(driver)?.goal;
  return (
    <div class="banner" role="status">
      {text && <strong key={text}>{text}</strong>}
      {/^\d/.test(text) && <span>{goal}</span>}
    </div>
  );
}

function Goals({ driver }: { driver: Driver }): JSX.Element | null {
  if (!usePart(driver.hud, ({ teams }) => teams.map(({ goals }) => goals).join())) return null;
  return (
    <p class="goals">
      {driver.hud.value.teams.map(({ name, colour, goals }) => (
        <span key={name} style={{ '--colour': colour }}>
          <span class="unseen">{name} </span>
          {goals}
        </span>
      ))}
    </p>
  );
}

/** It covers the road, so it soon goes. The pause menu has it too. */
function PadNotice({ driver }: { driver: Driver }): JSX.Element | null {
  return useFirstSeconds(6) ? <UnknownPads driver={driver} /> : null;
}

interface HudProps {
  driver: Driver;
  /** What a kind of venue adds to each player's panel, and as children, to the whole. */
  extrasFor?: (player: number) => PanelExtras;
  children?: ComponentChildren;
}

export function Hud({ driver, extrasFor, children }: HudProps): JSX.Element {
  const { hud } = driver;
  usePart(hud, ({ panels }) => panels.map(({ player }) => player).join());
  const { panels } = hud.value;
  const screen = usePart(hud, (now) => now.screen);
  const isUrgent = usePart(hud, (now) => now.isUrgent);
  const isShared = usePart(hud, (now) => now.isShared);
  const hasKeyboardPlayer = usePart(hud, (now) => now.hasKeyboardPlayer);
  const isDriving = usePart(hud, (now) => now.screen === 'playing' && now.panels.some(({ isWatching }) => !isWatching));
  const showsTouch = useValue(usesTouch) && isDriving && (!isShared || hasKeyboardPlayer);
  const unknownPad = useValue(pads).find(({ layout }) => layout === 'unknown');
  // Three players have the first quarters up to the one that is empty.
  const absent = panels.filter(({ player }, index) => player === index).length;
  return (
    <div class="hud" data-screen={screen} data-players={panels.length} data-touch={showsTouch}>
      <h1 class="unseen">RC</h1>
      {panels.map((panel) => (
        <PlayerPanel key={panel.player} driver={driver} panel={panel} extras={extrasFor?.(panel.player)} />
      ))}
      {panels.length === 3 && <EmptyPanel player={absent} />}
      {panels.length > 0 && (
        <div class="clock" role="timer" data-urgent={isUrgent}>
          <LiveText of={hud} text={({ clock }) => clock} />
          <Goals driver={driver} />
        </div>
      )}
      {panels.length > 0 && children}
      {panels.length > 0 && <Banner driver={driver} />}
      {panels.length === 0 && isShared && screen === 'playing' && <NobodyThere driver={driver} />}
      {panels.length > 0 && unknownPad && <PadNotice key={unknownPad.connection} driver={driver} />}
      {showsTouch && <TouchControls actions={driver.actions.keyboard} />}
      <button type="button" class="menu-button" aria-label="Menu" onClick={driver.pause}>
        <Icon shape={Menu} />
      </button>
    </div>
  );
}
