import type { JSX } from 'preact';

/** The word, with a parking sign for its first letter. */
export function Logo(): JSX.Element {
  return (
    <span class="logo">
      <span class="logo-sign">P</span>ark
    </span>
  );
}
