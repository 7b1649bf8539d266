import type { ComponentChildren, JSX } from 'preact';

interface LoadingProps {
  what: string;
  game: string;
  /** What to do if it never comes. */
  children: ComponentChildren;
}

export function Loading({ what, game, children }: LoadingProps): JSX.Element {
  return (
    <div class="loading" role="status">
      <span class="spinner" />
      <h1>Loading {what}…</h1>
      {/* Shown by its style alone, after longer than any load may take: the script itself has not arrived. */}
      <p class="stalled notice bad">The game could not be downloaded. {children}</p>
      <noscript>{game} needs JavaScript, which is switched off.</noscript>
    </div>
  );
}
