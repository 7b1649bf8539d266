import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { previewPixels, type Previews } from './previews.ts';

interface CardButtonProps {
  previews: Previews;
  card: { id: string; label: string; footprint?: string };
  /** Left out for a card that acts at once. */
  isPressed?: boolean;
  onPick: () => void;
  /** A mouse picks it as the button goes down, so that it can be dragged to the canvas. */
  isDraggable?: boolean;
  /** Called as the pointer or the focus comes to it and leaves it. */
  onAim?: (isAimedAt: boolean) => void;
}

export function CardButton({ previews, card, isPressed, onPick, isDraggable, onAim }: CardButtonProps): JSX.Element {
  const picture = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (picture.current ? previews.show(card.id, picture.current) : undefined), [previews, card.id]);
  return (
    <button
      type="button"
      class="asset-card"
      aria-pressed={isPressed}
      data-card={isDraggable ? card.id : undefined}
      onClick={onPick}
      onPointerDown={({ pointerType }) => {
        if (isDraggable && pointerType !== 'touch') onPick();
      }}
      onPointerEnter={() => onAim?.(true)}
      onPointerLeave={() => onAim?.(false)}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(':focus-visible')) onAim?.(true);
      }}
      onBlur={() => onAim?.(false)}
    >
      <canvas ref={picture} width={previewPixels} height={previewPixels} aria-hidden="true" />
      <span>{card.label}</span> {card.footprint && <small>{card.footprint}</small>}
    </button>
  );
}
