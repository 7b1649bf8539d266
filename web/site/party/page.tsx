// The party's page until the server has answered.
import type { JSX } from 'preact';

export function Joining(): JSX.Element {
  return (
    <main>
      <div class="loading" role="status">
        <span class="spinner" />
        <h1>Joining the party…</h1>
        <noscript>Parties need JavaScript, which is switched off.</noscript>
      </div>
    </main>
  );
}
