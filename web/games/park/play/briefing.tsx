import { PencilRuler, Play } from 'lucide';
import type { JSX } from 'preact';

import { ownRodId, rodLabel } from '#web/shared/garage/own-rod.ts';
import { RodFault } from '#web/shared/garage/rod-fault.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Figures } from '#web/shell/components/figures.tsx';
import { isMobile, usesTouch } from '#web/shell/device.ts';
import { useValue } from '#web/shell/observable.ts';

import { builderState } from '../builder/builder-state.ts';
import { formatTime, paths, tierNames } from '../level.ts';
import { MapSketch } from '../map-sketch.tsx';
import { tipsSeen } from '../settings.ts';
import type { Driver } from './driver.ts';
import { RankButton, ShowMeButton } from './dialogs.tsx';
import { Help } from './help.tsx';
import { labelOf, LeaveButton, type Mode } from './mode.tsx';

export function Briefing({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element {
  const { facts, vehicles } = driver;
  const mobile = useValue(isMobile);
  const offersBuilder = !(useValue(usesTouch) && mobile) && (mode.kind === 'free' || mode.kind === 'library');
  const isTouch = useValue(usesTouch);
  const showsHelp = !useValue(tipsSeen) || !isTouch;
  const time = formatTime(facts.timeLimitSeconds);
  const toBeat = driver.game.scoreToBeat();
  const start = (): void => {
    if (isTouch) tipsSeen.choose(true);
    driver.play();
  };
  return (
    <Dialog label="Briefing" class="beside briefing">
      <header>
        <p class="eyebrow">{[labelOf(mode), tierNames[facts.tier], mobile ? time : facts.challenge].join(' · ')}</p>
        <h2>{facts.name}</h2>
      </header>
      <p>
        Park in the green bay, face the arrow and stop for 1 second.
        {toBeat !== undefined && (
          <strong>
            {' '}
            <bdi>{driver.rival ?? 'The ghost'}</bdi> scored {toBeat}.
          </strong>
        )}
      </p>
      {!mobile && <MapSketch sketch={driver.sketch} route={mode.kind === 'campaign' ? mode.route : undefined} />}
      {!mobile && (
        <Figures
          of={{ 'Time limit': time, Hit: `−${String(facts.hardPenalty)}`, Bump: `−${String(facts.smallPenalty)}` }}
        />
      )}
      {mode.kind === 'free' && (
        <Choice
          label="Vehicle"
          options={vehicles.map(({ id, label }) => [id, id === ownRodId ? rodLabel() : label])}
          value={driver.vehicle ?? ''}
          onChoose={mode.onVehicle}
        />
      )}
      <RodFault fault={driver.rodFault} />
      {showsHelp && <Help />}
      {(!mobile || offersBuilder) && (
        <div class="actions minor">
          {!mobile && <ShowMeButton driver={driver} />}
          {!mobile && <RankButton driver={driver} mode={mode} />}
          {offersBuilder && (
            <Button
              icon={PencilRuler}
              href={paths.builder}
              onClick={() => (builderState.incoming = new Blob([driver.game.exportMap()]))}
            >
              Open in builder
            </Button>
          )}
        </div>
      )}
      <div class="actions in-a-row">
        <LeaveButton isBack mode={mode} />
        {mobile && <RankButton isRound driver={driver} mode={mode} />}
        <Button isPrimary icon={Play} onClick={start}>
          {mode.kind === 'test' ? "Let's park" : 'Start'}
        </Button>
      </div>
    </Dialog>
  );
}
