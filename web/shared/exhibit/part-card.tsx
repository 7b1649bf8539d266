import { ArrowLeft, X } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Figures } from '#web/shell/components/figures.tsx';
import { usePart } from '#web/shell/observable.ts';

import type { ExhibitController } from './controller.ts';
import { useNeeds3d } from './page-parts.tsx';

function Passage({ heading, text }: { heading: string; text: string }): JSX.Element | null {
  return text === '' ? null : (
    <>
      <h3 class="eyebrow">{heading}</h3>
      <p dir="auto">{text}</p>
    </>
  );
}

interface CardProps {
  exhibit: ExhibitController;
  /** A card that is always in view must scroll nothing: in a frame, that would move the page round it too. */
  isInView?: boolean;
  /** It has taken the list's place, so closing it goes back there. */
  replacesList?: boolean;
}

export function PartCard({ exhibit, isInView, replacesList }: CardProps): JSX.Element {
  const entry = exhibit.contents.parts[usePart(exhibit.view, ({ selected }) => selected)];
  const isIsolated = usePart(exhibit.view, (view) => view.isIsolated);
  const needs3d = useNeeds3d(exhibit.stage);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isInView) return;
    // On a phone the list is far below the picture, and on a laptop this card may be scrolled out of its column.
    const isSheet = card.current && getComputedStyle(card.current).position === 'fixed';
    if (isSheet && !needs3d.isDisabled) document.querySelector('.stage')?.scrollIntoView({ block: 'start' });
    else card.current?.scrollIntoView({ block: 'nearest' });
  }, [entry]);
  const close = (): void => {
    // The focus would otherwise be lost with this button.
    document.querySelector<HTMLElement>('.part-list .entry[aria-pressed=true]')?.focus({ preventScroll: true });
    exhibit.select(-1);
  };
  const isolate = (): void => {
    exhibit.act((session) => {
      session.isolate(!isIsolated);
    });
  };
  return (
    <section class="part-copy" aria-label="About the part" aria-live="polite">
      {entry && (
        <article
          ref={card}
          key={entry.name}
          class={isInView ? 'card' : 'card bottom-sheet'}
          tabIndex={replacesList ? -1 : undefined}
        >
          <header>
            <h2 dir="auto">{entry.label}</h2>
            <div>
              <Button isPressed={isIsolated} onClick={isolate} {...needs3d}>
                Isolate
              </Button>
              <Button
                icon={replacesList ? ArrowLeft : X}
                label={replacesList ? 'Back to the list' : 'Close'}
                onClick={close}
              />
            </div>
          </header>
          {entry.summary && (
            <p class="lead" dir="auto">
              {entry.summary}
            </p>
          )}
          <Passage heading="What it does" text={entry.function} />
          <Passage heading="Why it matters" text={entry.whyItMatters} />
          {entry.stats.length > 0 && <Figures of={Object.fromEntries(entry.stats)} />}
          {entry.funFact && (
            <p class="notice" dir="auto">
              {entry.funFact}
            </p>
          )}
          {entry.sources.length > 0 && <small>Sources: {entry.sources.join('; ')}</small>}
        </article>
      )}
    </section>
  );
}
