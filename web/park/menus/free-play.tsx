// Plays any map, in any vehicle that fits. Nothing here touches the records.
import { FolderOpen, MapPin } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import { Button } from '#web/shell/components/button.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';

import { loadCourse } from '../engine.ts';
import type { Level } from '../level.ts';
import { Play } from '../play/play.tsx';
import { progress } from '../records.ts';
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

function Chooser({ onChoose }: { onChoose: (source: Level | File) => void }): JSX.Element {
  const { levels } = useValue(progress);
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const open = (file: File): void => {
    loadCourse(file).then(
      (course) => {
        course.delete();
        onChoose(file);
      },
      (error: unknown) => {
        setFault(`${file.name} cannot be played. ${reasonOf(error)}`);
      },
    );
  };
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
            A Park or Park Master map file. <span class="desktop-only">You can also drop it here.</span> It stays on
            your device.
          </p>
          <Button isPrimary icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open a map file
          </Button>
          <input ref={picker} type="file" accept=".json,application/json" hidden onChange={openPicked} />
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
                    onChoose(level);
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
  const [source, setSource] = useState<Level | File>();
  const [vehicle, setVehicle] = useState<string>();
  const leave = (): void => {
    setSource(undefined);
    setVehicle(undefined);
  };
  if (!source) return <Chooser onChoose={setSource} />;
  return <Play source={source} mode={{ kind: 'free', vehicle, onVehicle: setVehicle, onLeave: leave }} />;
}
