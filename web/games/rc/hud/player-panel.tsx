// What is written over one player's view. Values that change every frame go straight to their elements.
import type { ComponentChildren, JSX } from 'preact';

import type { CarLabel, Hud, PanelState } from '#wasm/rc.js';
import { LiveText, useLive } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { keyName } from '#web/shell/input/key-names.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { useEntry } from '../screens/parts.tsx';

const percent = (share: number): string => `${String(100 * share)}%`;

interface PartProps {
  driver: Driver;
  own: (hud: Hud) => PanelState | undefined;
}

function Marker({ driver, own, racer, label, colour }: PartProps & CarLabel): JSX.Element {
  const marker = useLive<HTMLDivElement, Hud>(driver.hud, (element, hud) => {
    const { place, isFar = false } = own(hud)?.markers.find((candidate) => candidate.racer === racer) ?? {};
    element.toggleAttribute('hidden', !place);
    element.toggleAttribute('data-far', isFar);
    if (place) element.style.translate = `${(100 * place.x).toFixed(2)}cqw ${(100 * place.y).toFixed(2)}cqh`;
  });
  return (
    <div ref={marker} class="marker" aria-hidden="true" style={{ '--colour': colour }}>
      <bdi>{label}</bdi>
    </div>
  );
}

/** Of names that overlap the first is kept, so that two cars side by side do not take turns. */
function hideCoveredNames(layer: HTMLElement): void {
  const shown: DOMRect[] = [];
  for (const marker of layer.querySelectorAll('.marker:not([hidden], [data-far])')) {
    const box = marker.getBoundingClientRect();
    const isCovered = shown.some(
      ({ left, right, top, bottom }) => box.left < right && left < box.right && box.top < bottom && top < box.bottom,
    );
    if (!marker.toggleAttribute('data-covered', isCovered)) shown.push(box);
  }
}

function Markers({ driver, own }: PartProps): JSX.Element {
  usePart(driver.hud, ({ labels }) => labels.map(({ racer, label, colour }) => [racer, label, colour]).join());
  const layer = useLive<HTMLDivElement, Hud>(driver.hud, hideCoveredNames);
  return (
    <div ref={layer}>
      {driver.hud.value.labels.map((car) => (
        <Marker key={car.racer} driver={driver} own={own} {...car} />
      ))}
    </div>
  );
}

function Arrow({ driver, own }: PartProps): JSX.Element {
  const label = usePart(driver.hud, (hud) => own(hud)?.arrowLabel);
  const arrow = useLive<SVGSVGElement, Hud>(driver.hud, (element, hud) => {
    const angle = own(hud)?.arrow;
    element.toggleAttribute('hidden', angle === undefined);
    if (angle !== undefined) element.style.setProperty('--angle', `${angle.toFixed(3)}rad`);
  });
  return (
    <svg ref={arrow} class="arrow" viewBox="-12 -12 24 24" role="img" aria-label={label}>
      <path d="M0-10 8 0H3.2V9H-3.2V0H-8Z" />
    </svg>
  );
}

export function StuckHint({ driver, own }: PartProps): JSX.Element {
  const hasPad = usePart(driver.hud, (hud) => (own(hud)?.pad ?? -1) >= 0);
  const button = useValue(usesTouch) ? 'Reset' : keyName('KeyR');
  return <span>Stuck? Press {hasPad ? 'Y' : button}</span>;
}

function Message({ driver, own }: PartProps): JSX.Element {
  const text = usePart(driver.hud, (hud) => own(hud)?.message);
  const notice = usePart(driver.hud, (hud) => own(hud)?.notice);
  const isStranded = usePart(driver.hud, (hud) => own(hud)?.isStranded);
  if (notice)
    return (
      <p class="message held-seat" role="timer">
        {notice}
      </p>
    );
  return (
    <p class="message" role="status">
      {isStranded ? <StuckHint driver={driver} own={own} /> : text && <span key={text}>{text}</span>}
    </p>
  );
}

export interface PanelExtras {
  readings: ComponentChildren;
  overlay: ComponentChildren;
}

interface PanelProps {
  driver: Driver;
  panel: PanelState;
  extras: PanelExtras | undefined;
}

export function PlayerPanel({ driver, panel: { player, left, top, width, height }, extras }: PanelProps): JSX.Element {
  const { isMultiplayer = false, isContest = false } = useEntry(driver) ?? {};
  const own = (hud: Hud): PanelState | undefined => hud.panels.find((panel) => panel.player === player);
  const live = (part: 'standing' | 'score' | 'lap'): JSX.Element => (
    <LiveText class={part} of={driver.hud} text={(hud) => own(hud)?.[part] ?? ''} />
  );
  const label = usePart(driver.hud, (hud) => own(hud)?.label);
  const colour = usePart(driver.hud, (hud) => own(hud)?.colour);
  const isWatching = usePart(driver.hud, (hud) => own(hud)?.isWatching);
  const place = { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
  return (
    <section class="view" aria-label={label} style={{ ...place, '--colour': colour }}>
      {(isMultiplayer || isContest) && <Markers driver={driver} own={own} />}
      <div class="readings">
        {isMultiplayer && (
          <span class="badge">
            {isWatching && 'Watching '}
            <bdi>{label}</bdi>
          </span>
        )}
        {live('standing')}
        {live('score')}
        {live('lap')}
        {extras?.readings}
      </div>
      {extras?.overlay}
      <Message driver={driver} own={own} />
      <Arrow driver={driver} own={own} />
    </section>
  );
}

/** The fourth quarter, when there are three players. */
export function EmptyPanel({ player }: { player: number }): JSX.Element {
  return (
    <div class="view empty" style={{ left: percent((player % 2) / 2), top: percent(Math.floor(player / 2) / 2) }} />
  );
}
