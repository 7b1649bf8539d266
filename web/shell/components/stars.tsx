import { Star } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from './icon.tsx';

export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${String(earned)} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} shape={Star} class={star <= earned ? 'star earned' : 'star'} />
      ))}
    </span>
  );
}
