import { Check, Play, RotateCcw } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import type { Scenery, Status } from '#wasm/cursors.js';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { SilentModeNote } from '#web/shell/components/silent-mode-note.tsx';
import { useValue } from '#web/shell/observable.ts';
import { soundSetting } from '#web/shell/sound.ts';

import type { Driver } from '../driver.ts';

interface MenuProps {
  driver: Driver;
  status: Status;
  scenery: Scenery | undefined;
  completedLevels: number[] | undefined;
  /** The present level's number restarts it. */
  onLevel: (level: number) => void;
  onClose: () => void;
  /** The ways out. */
  children: ComponentChildren;
}

function Toggle({
  label,
  hint,
  isOn,
  onSet,
}: {
  label: string;
  hint: string;
  isOn: boolean;
  onSet: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={isOn}
      aria-label={label}
      onClick={() => {
        onSet(!isOn);
      }}
    >
      <span>
        {label} <small>{hint}</small>
      </span>
    </button>
  );
}

export function Menu({ driver, status, scenery, completedLevels, onLevel, onClose, children }: MenuProps): JSX.Element {
  const isVoting = status.vote !== undefined;
  const choose = (level: number): void => {
    onLevel(level);
    onClose();
  };
  return (
    <Dialog label="Menu" class="room-menu">
      {scenery && (
        <p class="hint">
          <strong>{scenery.title}</strong> {isVoting ? 'A vote is running. Resume to see it.' : scenery.hint}
        </p>
      )}
      <div class="options">
        <div class="actions">
          <Button isPrimary isBack icon={Play} onClick={onClose}>
            Resume
          </Button>
          <Button
            icon={RotateCcw}
            isDisabled={isVoting}
            onClick={() => {
              choose(status.level);
            }}
          >
            Restart level
          </Button>
        </div>
        <Toggle
          label="Cursor collision"
          hint="Walls and shapes push cursors out"
          isOn={status.cursorsCollide}
          onSet={(isOn) => {
            driver.act((client) => {
              client.setCollision(isOn);
            });
          }}
        />
        <Toggle
          label="Wrapping tether"
          hint="Tethers catch on corners"
          isOn={status.tethersWrap}
          onSet={(isOn) => {
            driver.act((client) => {
              client.setWrapping(isOn);
            });
          }}
        />
        <Toggle
          label="Sound"
          hint="On this device"
          isOn={useValue(soundSetting) !== 'off'}
          onSet={(isOn) => {
            soundSetting.choose(isOn ? 'on' : 'off');
          }}
        />
        <SilentModeNote />
        <div class="actions">{children}</div>
      </div>
      <ol class="levels" aria-label="Levels" hidden={!completedLevels}>
        {scenery?.levelTitles.map((title, index) => {
          const level = index + 1;
          const isCurrent = level === status.level;
          return (
            <li key={level}>
              <button
                type="button"
                aria-current={isCurrent}
                disabled={isVoting}
                onClick={
                  isCurrent
                    ? onClose
                    : () => {
                        choose(level);
                      }
                }
              >
                <strong>{level}</strong> <span>{title}</span>
                {completedLevels?.includes(level) && (
                  <span role="img" aria-label="completed">
                    <Icon shape={Check} />
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
