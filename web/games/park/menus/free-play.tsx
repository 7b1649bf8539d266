// Plays any map, in any vehicle that fits. Nothing here touches the records.
import { FolderOpen, MapPin } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import { isRodAskedFor, ownRodId } from '#web/shared/garage/own-rod.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useDroppedFile, useFilePicker } from '#web/shell/components/file-picker.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { go } from '#web/shell/router.ts';

import { loadCourse } from '../engine.ts';
import { type Level, paths } from '../level.ts';
import { Play } from '../play/play.tsx';
import { progress } from '../records.ts';
import { type Challenge, openFile, openLink } from '../sharing.ts';
import { MenuPage } from './menu-page.tsx';

type Choice = Challenge | { map: Level; ghost?: undefined };

function Chooser({ onChoose }: { onChoose: (choice: Choice) => void }): JSX.Element {
  const { levels } = useValue(progress);
  const [fault, setFault] = useState<string>();
  const tryToPlay = async (name: string, opening: Promise<Challenge>): Promise<void> => {
    try {
      const challenge = await opening;
      (await loadCourse(challenge.map)).delete();
      onChoose(challenge);
    } catch (error) {
      setFault(`${name} cannot be played. ${reasonOf(error)}`);
    }
  };
  const open = (file: File): void => void tryToPlay(file.name, openFile(file));
  useEffect(() => {
    if (location.hash) void tryToPlay('The link', openLink(location.hash));
  }, []);
  const [picker, pick] = useFilePicker(open);
  useDroppedFile(open);
  return (
    <MenuPage heading="Free play">
      <div class="chooser">
        <section class="drop-zone">
          <h2>Drive your own map</h2>
          <p>
            A Park or Park Master map, or a file that someone shared.{' '}
            <span class="desktop-only">You can also drop it here.</span> It stays on your device.
          </p>
          <Button isPrimary icon={FolderOpen} onClick={pick}>
            Open a map file
          </Button>
          {picker}
          <Fault reason={fault} />
        </section>
        <section>
          <h2>Or take another car round a level</h2>
          <p>Free play sets no records.</p>
          <div class="free-levels">
            {catalogue.levels
              .filter((_, index) => levels[index]?.isOpen)
              .map((level) => (
                <Button
                  key={level.id}
                  icon={MapPin}
                  onClick={() => {
                    onChoose({ map: level });
                  }}
                >
                  {level.name}
                </Button>
              ))}
          </div>
        </section>
      </div>
    </MenuPage>
  );
}

export function FreePlay(): JSX.Element {
  const [choice, setChoice] = useState<Choice>();
  const [vehicle, setVehicle] = useState<string>();
  useEffect(() => {
    if (isRodAskedFor()) setVehicle(ownRodId);
  }, []);
  // A fresh visit also drops a link from the address, or the chooser would open it again.
  const leave = (): void => {
    go({ path: paths.free }, location.hash ? 'push' : 'replace');
  };
  if (!choice) return <Chooser onChoose={setChoice} />;
  return (
    <Play
      source={choice.map}
      mode={{ kind: 'free', ghost: choice.ghost, vehicle, onVehicle: setVehicle, onLeave: leave }}
    />
  );
}
