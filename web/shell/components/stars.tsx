import { Star } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from './icon.tsx';

export function Stars({ earned, most }: { earned: number; most: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${String(earned)} of ${String(most)} stars`}>
      {Array.from({ length: most }, (_, star) => (
        <Icon key={star} shape={Star} class={star < earned ? 'star earned' : 'star'} />
      ))}
    </span>
  );
}
