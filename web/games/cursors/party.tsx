// One level, which a party solves together.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

import type { Party } from '#web/shared/party/party.ts';
import { RoundHud } from '#web/shared/party/round-hud.tsx';
import { startRound } from '#web/shared/party/start-round.tsx';
import { useValue } from '#web/shell/observable.ts';

import './styles/game.css';
import './styles/party.css';
import type { Driver } from './driver.ts';
import { Hud } from './hud/hud.tsx';
import { PlayerChip } from './hud/player.tsx';
import { startOnlineDriver } from './online-driver.ts';

function PartyHud({ party, driver }: { party: Party; driver: Driver }): JSX.Element {
  const { members, isShortOfPlayers, cursorsNeeded } = useValue(driver.status);
  const isPlaying = useValue(party.view)?.round?.phase === 'playing';
  // The hint that was shown on arrival has been hidden by the countdown, or is long gone.
  useEffect(() => {
    if (isPlaying) driver.showBanner();
  }, [driver, isPlaying]);
  const you = members.find(({ isYou }) => isYou);
  const restart = (level: number): void => {
    driver.act((client) => {
      client.proposeLevel(level);
    });
  };
  return (
    <>
      <Hud driver={driver} place="Party" onLevel={restart} badges={you && <PlayerChip {...you} />}>
        {isPlaying && isShortOfPlayers && (
          <section class="card advice" aria-label="Not enough players">
            <p role="status">
              {cursorsNeeded === 2
                ? 'This level takes two players. The leader can end the round from the Party button.'
                : `This level was weighed for ${String(cursorsNeeded)} players. Restart it to lighten it.`}
            </p>
          </section>
        )}
      </Hud>
      <RoundHud party={party} />
    </>
  );
}

void startRound('hud', async (party) => {
  const canvas = document.querySelector('canvas');
  if (!canvas) throw new Error('The page has no canvas.');
  const online = await startOnlineDriver(canvas, party.sendToMatch.bind(party));
  party.join(online);
  return <PartyHud party={party} driver={online.driver} />;
});
