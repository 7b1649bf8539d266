// Starts the page on which one round of a party is played.
import { type JSX, render } from 'preact';

import { parameter } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './party.css';
import { ConnectionNotice } from './parts.tsx';
import { Party } from './party.ts';
import { findSeat, lobbyPath } from './seat.ts';

function Failure({ party, reason }: { party: Party; reason: string }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <Dialog label="The round did not start">
      <h2>The round did not start</h2>
      <Fault reason={reason} />
      <p>You are still in the party, and will be taken along when this round ends.</p>
      <div class="actions">
        <Button isPrimary onClick={reload}>
          Try again
        </Button>
        <Button onClick={party.leave}>Leave the party</Button>
      </div>
    </Dialog>
  );
}

/** `open` loads the game, and gives its screen. The party is joined meanwhile, so the player is not taken for gone. */
export async function startRound(rootId: string, open: (party: Party) => Promise<JSX.Element>): Promise<void> {
  const seat = findSeat();
  const root = document.getElementById(rootId);
  if (!seat || !root) {
    location.replace(new URL(lobbyPath + location.hash, document.baseURI));
    return;
  }
  startShell();
  const party = new Party(seat, Number(parameter('round')));
  render(<ConnectionNotice party={party} />, document.body.appendChild(document.createElement('div')));
  const screen = await open(party).catch((error: unknown) => <Failure party={party} reason={reasonOf(error)} />);
  root.replaceChildren();
  render(screen, root);
}
