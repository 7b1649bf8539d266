import type { JSX } from 'preact';

/** Says what went wrong, if anything did. */
export function Fault({ reason }: { reason: string | undefined }): JSX.Element | null {
  return reason ? (
    <p class="notice bad" role="alert">
      {reason}
    </p>
  ) : null;
}
