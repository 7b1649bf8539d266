// The build game's page.
import { Menu } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from './driver.ts';
import { GameMenu } from './menu.tsx';
import { Result } from './result.tsx';
import { type BuildFacts, RoundBench } from './round-bench.tsx';
import { chosenOf } from './round-driver.ts';

export const buildHeadline = 'Build a PC';

/** Nothing is saved of a link's build until a move is made, so the bare address opens the player's own round. */
function FromLink({ driver }: { driver: Driver }): JSX.Element | null {
  if (!useValue(driver.isShared)) return null;
  return (
    <>
      <p>This build came from a link.</p>
      <Button href="pc/build">Go back to {driver.hasOwnRound ? 'your own round' : 'the standard build'}</Button>
    </>
  );
}

export function BuildPage({ driver, picture }: BuildFacts & { driver: Driver }): JSX.Element {
  const mode = chosenOf(useValue(driver.state).modes)?.label ?? '';
  return (
    <RoundBench
      driver={driver}
      picture={picture}
      headline={buildHeadline}
      menu={{ name: 'Menu', icon: Menu, summary: `Mode: ${mode}`, content: <GameMenu driver={driver} /> }}
      underPrompt={
        useValue(driver.hasSaveFailed) && (
          <p class="notice bad" role="alert">
            This round could not be saved, so a reload would lose it. Share build gives a link to its parts.
          </p>
        )
      }
      overSheet={<FromLink driver={driver} />}
      result={<Result driver={driver} />}
    />
  );
}
