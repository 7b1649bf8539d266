// The menu, and the dialogs that it leads to.
import { CarFront, Copy, Download, Gamepad2, LayoutGrid, Share2, Trash2 } from 'lucide';
import type { JSX } from 'preact';

import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { SilentModeNote } from '#web/shell/components/silent-mode-note.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { useKeyName } from '#web/shell/input/key-names.ts';
import { useValue } from '#web/shell/observable.ts';
import { soundSetting } from '#web/shell/sound.ts';

import type { Driver } from '../driver.ts';
import { chosenHour, hourOptions, hourSetting } from '../hour.ts';
import { singleFileMode, singleFileName, singleFilePath } from '../single-file.ts';
import { lapTime } from '../text.ts';

/** The single-file build has no site to link to. */
const isStandalone = import.meta.env.MODE === singleFileMode;

const keys = {
  'KeyW KeyA KeyS KeyD': 'Drive',
  'KeyQ KeyE KeyR KeyF': 'Look around',
  'KeyZ KeyX': 'Zoom',
  KeyL: 'Timed lap',
  KeyT: 'Day, dusk or night',
  Tab: 'Go through the checklist',
  Esc: 'Put back, or leave a lap',
};

const soundOptions = [
  ['on', 'Sound on'],
  ['off', 'Sound off'],
] as const;

const opener =
  ({ dialog }: Driver, next?: Driver['dialog']['value']) =>
  (): void => {
    dialog.value = next;
  };

function MenuDialog({ driver }: { driver: Driver }): JSX.Element {
  const keyName = useKeyName();
  useValue(hourSetting);
  const { bestSeconds: best, lapSeconds } = driver.dashboard.value;
  const isShared = useValue(driver.saves.isShared);
  const { code } = useValue(driver.build);
  const thisRod = driver.saves.isStored ? '?car=rod' : `?car=rod&rod=${code}`;
  const actions = (
    <>
      <Button icon={Share2} onClick={opener(driver, 'share')}>
        Share
      </Button>
      <Button icon={Trash2} onClick={opener(driver, 'reset')}>
        Start again
      </Button>
      {!isStandalone && (
        <>
          <Button icon={Gamepad2} href={`rc${thisRod}`}>
            Drive it in RC
          </Button>
          <Button icon={CarFront} href={`park/free${thisRod}`}>
            Drive it in Park
          </Button>
          <a
            class="button"
            href={singleFilePath}
            download={singleFileName}
            title="The whole game as one file that needs no network"
          >
            <Icon shape={Download} /> Play offline
          </a>
          <InviteButton game="rod" />
          <Button icon={LayoutGrid} href="./">
            All games
          </Button>
        </>
      )}
    </>
  );
  const resumeText = lapSeconds === undefined ? 'Back to the yard' : 'Resume the lap';
  return (
    <PauseScreen label="Menu" heading="Rod" resumeText={resumeText} onResume={opener(driver)} actions={actions}>
      {best !== undefined && (
        <p>
          Your best lap{isShared && ' in this shared rod'} is {lapTime(best)}.
        </p>
      )}
      {!useValue(usesTouch) && (
        <dl class="keys">
          {Object.entries(keys).map(([names, use]) => (
            <div key={use}>
              <dt>
                {names.split(' ').map((name) => (
                  <kbd key={name}>{keyName(name)}</kbd>
                ))}
              </dt>
              <dd>{use}</dd>
            </div>
          ))}
        </dl>
      )}
      <Choice label="Time of day" options={hourOptions} value={chosenHour()} onChoose={driver.chooseHour} />
      <Choice
        label="Sound"
        options={soundOptions}
        value={useValue(soundSetting) ?? 'on'}
        onChoose={soundSetting.choose}
      />
      <SilentModeNote />
    </PauseScreen>
  );
}

function ShareDialog({ driver }: { driver: Driver }): JSX.Element {
  const ending = `#${driver.build.value.code}`;
  const [field, copy] = useLinkField(isStandalone ? ending : new URL(`rod${ending}`, document.baseURI).href);
  return (
    <Dialog label="Share">
      <h2>Share</h2>
      <p>
        {isStandalone
          ? 'Add this to the address of any copy of Rod to open your parts and paint there.'
          : 'Your parts and paint are all in this link.'}
      </p>
      {field}
      <div class="actions">
        <Button isPrimary icon={Copy} onClick={copy}>
          Copy
        </Button>
        <Button isBack onClick={opener(driver, 'menu')}>
          Back
        </Button>
      </div>
    </Dialog>
  );
}

function ResetDialog({ driver }: { driver: Driver }): JSX.Element {
  return (
    <Dialog label="Start again">
      <h2>Start again?</h2>
      <p>Your own rod’s parts and paint go back to how you found them. Your best lap is kept.</p>
      <div class="actions">
        <Button isPrimary isBack onClick={opener(driver, 'menu')}>
          Keep my rod
        </Button>
        <Button icon={Trash2} onClick={driver.reset}>
          Start again
        </Button>
      </div>
    </Dialog>
  );
}

function SharedRodDialog({ driver }: { driver: Driver }): JSX.Element {
  const leaveBy = (way: () => void) => (): void => {
    way();
    driver.dialog.value = undefined;
  };
  return (
    <Dialog label="Shared rod">
      <h2>Shared rod</h2>
      <p>
        This rod came from a link, so neither changes to it nor its laps are saved. Your own is safe unless you replace
        it.
      </p>
      <div class="actions">
        <Button isPrimary isBack onClick={opener(driver)}>
          Carry on
        </Button>
        <Button onClick={leaveBy(driver.saves.returnToOwnRod)}>Back to mine</Button>
        <Button onClick={leaveBy(driver.saves.adopt)}>Replace mine</Button>
      </div>
    </Dialog>
  );
}

export function Dialogs({ driver }: { driver: Driver }): JSX.Element | null {
  const graphics = useValue(driver.graphics.state);
  const dialog = useValue(driver.dialog);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (dialog === 'menu') return <MenuDialog driver={driver} />;
  if (dialog === 'share') return <ShareDialog driver={driver} />;
  if (dialog === 'shared') return <SharedRodDialog driver={driver} />;
  return dialog === 'reset' ? <ResetDialog driver={driver} /> : null;
}
