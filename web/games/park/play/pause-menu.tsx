import { CircleHelp, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Choice, onOrOff } from '#web/shell/components/choice.tsx';
import { FullscreenButton } from '#web/shell/components/fullscreen-button.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { SilentModeNote } from '#web/shell/components/silent-mode-note.tsx';
import { Switches } from '#web/shell/components/switches.tsx';
import { useValue } from '#web/shell/observable.ts';
import { soundSetting } from '#web/shell/sound.ts';

import { aids, steeringChoice, steeringOptions, useSteeringMode } from '../settings.ts';
import type { Driver } from './driver.ts';
import { RankButton, ShareButton, ShowMeButton } from './dialogs.tsx';
import { Help } from './help.tsx';
import { LeaveButton, type Mode, partyLevelOf } from './mode.tsx';

export function PauseMenu({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element {
  const [showsHelp, setShowsHelp] = useState(false);
  const actions = (
    <>
      <Button icon={RotateCcw} onClick={driver.restart}>
        Restart
      </Button>
      <Button
        icon={CircleHelp}
        onClick={() => {
          setShowsHelp(!showsHelp);
        }}
      >
        {showsHelp ? 'Hide help' : 'Help'}
      </Button>
      <FullscreenButton />
      {mode.kind !== 'party' && (
        <>
          <ShowMeButton driver={driver} />
          <ShareButton driver={driver} />
          <InviteButton game="park" level={partyLevelOf(mode, driver.facts.id)} />
        </>
      )}
      <RankButton driver={driver} mode={mode} />
      <LeaveButton mode={mode} />
    </>
  );
  return (
    <PauseScreen onResume={driver.play} actions={actions}>
      {mode.kind === 'party' && <p>The round goes on while you pause.</p>}
      <div class="settings">
        <span>Steering</span>
        <Choice label="Steering" options={steeringOptions} value={useSteeringMode()} onChoose={steeringChoice.choose} />
        <span>Sound</span>
        <Choice label="Sound" options={onOrOff} value={useValue(soundSetting) ?? 'on'} onChoose={soundSetting.choose} />
        <span>Aids</span>
        <Switches label="Aids" of={aids} />
      </div>
      <SilentModeNote />
      {showsHelp && <Help />}
    </PauseScreen>
  );
}
