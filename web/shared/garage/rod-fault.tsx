import type { JSX } from 'preact';

/** Why the rod could not be loaded, with a link to Rod. */
export function RodFault({ fault }: { fault: string | undefined }): JSX.Element | null {
  if (fault === undefined) return null;
  return (
    <p class="notice" role="alert">
      {fault} <a href="rod">Open Rod</a>
    </p>
  );
}
