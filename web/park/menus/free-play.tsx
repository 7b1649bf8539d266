// Plays any map, in any vehicle that fits. Nothing here touches the records.
import { FolderOpen, MapPin } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import { Button } from '#web/shell/components/button.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { go } from '#web/shell/router.ts';

import { loadCourse } from '../engine.ts';
import { type Level, paths } from '../level.ts';
import { Play } from '../play/play.tsx';
import { progress } from '../records.ts';
import { type Challenge, openFile, openLink, packageExtension } from '../sharing.ts';
import { MenuPage } from './menu-page.tsx';

/** A file dropped anywhere on the page, which the browser would otherwise leave the game to show. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      const file = event.type === 'drop' ? event.dataTransfer?.files[0] : undefined;
      if (file) onFile(file);
    };
    addEventListener('dragover', onDrag, listening);
    addEventListener('drop', onDrag, listening);
    return () => {
      listening.abort();
    };
  });
}

type Choice = Challenge | { map: Level; ghost?: undefined };

function Chooser({ onChoose }: { onChoose: (choice: Choice) => void }): JSX.Element {
  const { levels } = useValue(progress);
  const picker = useRef<HTMLInputElement>(null);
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
    // A link at the end of a sentence is often copied with its punctuation.
    if (location.hash) void tryToPlay('The link', openLink(location.hash.slice(1).replace(/[.,;:!?)]+$/, '')));
  }, []);
  const openPicked = (): void => {
    const file = picker.current?.files?.[0];
    if (file) open(file);
    // Otherwise the same file, once mended, could not be chosen again.
    if (picker.current) picker.current.value = '';
  };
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
          <Button isPrimary icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open a map file
          </Button>
          <input ref={picker} type="file" accept={`.json,${packageExtension}`} hidden onChange={openPicked} />
          {fault && (
            <p class="notice bad" role="alert">
              {fault}
            </p>
          )}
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
