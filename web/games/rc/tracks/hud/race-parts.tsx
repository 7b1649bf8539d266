// What a track adds to the HUD, wherever it is raced. Values that change every frame go straight to their elements.
import type { JSX } from 'preact';

import type { RaceHud, RacePanel, TrackFacts } from '#wasm/rc_shop.js';
import { LiveText, useLive } from '#web/shell/components/live.tsx';
import { type Observable, usePart } from '#web/shell/observable.ts';

import type { Driver } from '../../driver.ts';
import { StuckHint } from '../../hud/player-panel.tsx';
import { useFirstSeconds } from '../../screens/first-seconds.ts';
import { TrackOutline } from '../track-outline.tsx';

export interface RaceDriver extends Driver {
  readonly facts: TrackFacts;
  readonly raceHud: Observable<RaceHud>;
}

interface PanelProps {
  driver: RaceDriver;
  player: number;
}

function usePanel<Part>({ driver, player }: PanelProps, partOf: (panel: RacePanel) => Part): Part | undefined {
  return usePart(driver.raceHud, ({ panels }) => {
    const panel = panels.find((each) => each.player === player);
    return panel && partOf(panel);
  });
}

export function LastLap(props: PanelProps): JSX.Element | null {
  const time = usePanel(props, ({ lastLap }) => lastLap);
  return time ? <span class="lesser">Last {time}</span> : null;
}

/** Every start from rest is slow for a moment. */
function Blocked({ driver, player }: PanelProps): JSX.Element | null {
  if (useFirstSeconds(1)) return null;
  return (
    <strong class="warning">
      <StuckHint driver={driver} own={({ panels }) => panels.find((panel) => panel.player === player)} />
    </strong>
  );
}

/** Also says each new lap aloud, with the place: the readings themselves change too often for that. */
export function Calls(props: PanelProps): JSX.Element {
  const { hud } = props.driver;
  const split = usePanel(props, (panel) => panel.split);
  const isAhead = usePanel(props, (panel) => panel.isAhead);
  const warning = usePanel(props, (panel) => panel.warning);
  const isBlocked = usePanel(props, (panel) => panel.isBlocked);
  const needsArrow = usePanel(props, (panel) => panel.needsArrow);
  const lap = usePart(hud, ({ panels }) => panels.find(({ player }) => player === props.player)?.lap);
  const place = hud.value.panels.find(({ player }) => player === props.player)?.standing;
  return (
    <div class="calls" role="status" data-arrow={needsArrow}>
      {split && (
        <span key={split} class="split" data-ahead={isAhead}>
          {split}
        </span>
      )}
      {warning ? <strong class="warning">{warning}</strong> : isBlocked && <Blocked {...props} />}
      <span key={lap} class="unseen">
        {lap} {place}
      </span>
    </div>
  );
}

export function RaceClock({ driver }: { driver: RaceDriver }): JSX.Element {
  return (
    <div class="clock" role="timer">
      <LiveText of={driver.raceHud} text={({ clock }) => clock} />
    </div>
  );
}

interface DotProps {
  driver: RaceDriver;
  index: number;
  colour: string;
  isOwn: boolean;
}

function Dot({ driver, index, colour, isOwn }: DotProps): JSX.Element {
  const dot = useLive<SVGCircleElement, RaceHud>(driver.raceHud, (element, { dots }) => {
    const { x = 0, y = 0 } = dots[index] ?? {};
    element.setAttribute('transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
  });
  return <circle ref={dot} class={isOwn ? 'own' : undefined} r={isOwn ? 5 : 3.2} fill={colour} />;
}

export function RaceMap({ driver }: { driver: RaceDriver }): JSX.Element {
  usePart(driver.hud, ({ labels, panels }) => JSON.stringify([labels, panels.map(({ racer }) => racer)]));
  const { labels, panels } = driver.hud.value;
  const dots = labels.map(({ racer, colour }, index) => {
    const isOwn = panels.some((panel) => panel.racer === racer);
    return { driver, index, colour, isOwn };
  });
  return (
    <TrackOutline facts={driver.facts}>
      {dots
        .sort((a, b) => Number(a.isOwn) - Number(b.isOwn))
        .map((dot) => (
          <Dot key={dot.index} {...dot} />
        ))}
    </TrackOutline>
  );
}
