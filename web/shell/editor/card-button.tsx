import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Card } from '#wasm/builder.js';

import { previewPixels } from '../previews.ts';
import type { Session } from '../session.ts';

interface CardButtonProps {
  session: Session;
  card: Card;
  isPressed: boolean;
  onPick: () => void;
  /** It is picked as the button goes down, so that it can be dragged to the canvas. */
  isDraggable?: boolean;
}

export function CardButton({ session, card, isPressed, onPick, isDraggable }: CardButtonProps): JSX.Element {
  const picture = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (picture.current ? session.previews.show(card.id, picture.current) : undefined),
    [session, card],
  );
  return (
    <button
      type="button"
      class="asset-card"
      aria-pressed={isPressed}
      data-card={isDraggable ? card.id : undefined}
      onClick={onPick}
      onPointerDown={isDraggable ? onPick : undefined}
    >
      <canvas ref={picture} width={previewPixels} height={previewPixels} aria-hidden="true" />
      <span>{card.label}</span> <small>{card.footprint}</small>
    </button>
  );
}
