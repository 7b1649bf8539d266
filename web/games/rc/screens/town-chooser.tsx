// Offers Park's levels and the builder's drafts, and takes a link or a file.
import { ArrowLeft, FolderOpen, MapPin, PencilRuler } from 'lucide';
import type { JSX, TargetedSubmitEvent } from 'preact';
import catalogue from 'virtual:park-maps';

import { readDraft, storedDraftIds } from '#web/shell/editor/draft-storage.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useDroppedFile, useFilePicker } from '#web/shell/components/file-picker.tsx';

import { shopPath } from '../places.ts';
import { chooserAddress, fromDraft, fromFile, fromLevel, fromLink, type Source } from '../town-sources.ts';

const noMap: Source = {
  name: 'The link',
  open: () => 'It holds no map. Use the Share button in Park or in its builder to make one.',
};

interface ChooserProps {
  fault: string | undefined;
  onChoose: (source: Source) => void;
}

export function TownChooser({ fault, onChoose }: ChooserProps): JSX.Element {
  const openFile = (file: File): void => {
    onChoose(fromFile(file));
  };
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onChoose(fromLink(event.currentTarget.querySelector('input')?.value ?? '') ?? noMap);
  };
  const [picker, pick] = useFilePicker(openFile);
  useDroppedFile(openFile);
  const drafts = storedDraftIds('park')
    .flatMap((id) => readDraft('park', id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

  return (
    <div class="towns" data-menu>
      <header>
        <Button isBack icon={ArrowLeft} href={shopPath + chooserAddress().search} label="Back to the shop" />
        <h1>Toy towns</h1>
      </header>
      <p>Any Park map, shrunk to a sixth and set out on a playroom floor.</p>
      <form onSubmit={onSubmit}>
        <input class="field" aria-label="A Park link" placeholder="Paste a Park link" />
        <button class="button">Open link</button>
        <Button icon={FolderOpen} onClick={pick}>
          Open a map file
        </Button>
        {picker}
      </form>
      <Fault reason={fault} />
      {drafts.length > 0 && (
        <section>
          <h2>Your drafts</h2>
          {drafts.map(({ name, map }, index) => (
            <Button
              key={index}
              icon={PencilRuler}
              onClick={() => {
                onChoose(fromDraft(name, map));
              }}
            >
              {name}
            </Button>
          ))}
        </section>
      )}
      <section>
        <h2>Park’s levels</h2>
        {catalogue.levels.map(({ id, name }) => (
          <Button
            key={id}
            icon={MapPin}
            onClick={() => {
              onChoose(fromLevel(id));
            }}
          >
            {name}
          </Button>
        ))}
      </section>
    </div>
  );
}
