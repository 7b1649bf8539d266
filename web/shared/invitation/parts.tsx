// What brings another device to this site, for a party or as a pad.
import type { JSX } from 'preact';

import './invitation.css';

export interface InvitationDetails {
  code: string;
  link: string;
  /** Rows of 1 for dark and 0 for light. */
  qr: string[];
  isLocal: boolean;
}

/** A reader needs this many light squares round it. */
const margin = 4;

export function QrCode({ rows }: { rows: string[] }): JSX.Element {
  const side = rows.length + 2 * margin;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${String(run.index + margin)} ${String(y + margin + 0.5)}h${String(run[0].length)}`,
    ),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${String(side)} ${String(side)}`} role="img" aria-label="QR code of the link">
      <path d={runs.join('')} />
    </svg>
  );
}

export function LocalLinkNotice(): JSX.Element {
  return (
    <p class="notice">
      This link opens only on this computer. To let friends in, start the server with <code>--host 0.0.0.0</code>.
    </p>
  );
}
