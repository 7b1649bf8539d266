// What stands in place of the picture while there is no model.
import { FolderOpen, Lock, Sparkles, Upload } from 'lucide';
import type { JSX } from 'preact';

import { readFile } from '#web/shared/exhibit/reading/files.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useHasMouse } from '#web/shell/editor/has-mouse.ts';
import { readPageData } from '#web/shell/page-data.ts';

import { type GivenFile, pickedFiles } from '../files/given.ts';
import type { StudioData } from '../page-data.ts';
import type { Session } from '../session.ts';
import { useModelPicker } from './giving.tsx';

async function sampleAt(path: string): Promise<GivenFile[]> {
  return pickedFiles([new File([await readFile({ base: document.baseURI }, path)], 'Hot rod.glb')]);
}

/** Anywhere else over the canvas, the wheel zooms. */
export function scrollInstead(event: WheelEvent): void {
  event.stopPropagation();
}

/** Three slabs that lift apart. */
function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 120 124" aria-hidden="true">
      {[0, 1, 2].map((slab) => (
        <g key={slab}>
          <path d="M10 88 60 112 110 88V97L60 121 10 97Z" />
          <path d="M10 88 60 64 110 88 60 112Z" />
        </g>
      ))}
    </svg>
  );
}

/** `missing` says why the open draft's own model cannot be shown. */
export function DropArea({ session, missing }: { session: Session; missing?: string }): JSX.Element {
  const [filePicker, pickFiles] = useModelPicker(session);
  const [folderPicker, pickFolder] = useModelPicker(session, 'folder');
  const hasMouse = useHasMouse();
  const { samplePath } = readPageData() as StudioData;
  const give = hasMouse ? 'Drop' : 'Choose';
  return (
    <div class="drop-area" onWheel={scrollInstead}>
      <Emblem />
      {missing === undefined ? (
        <>
          <h2>{give} a 3D model, and watch it come apart</h2>
          <p>Name its parts, say what they do, and export a page to host or embed.</p>
        </>
      ) : (
        <>
          <h2>This draft needs its model again</h2>
          <p role="alert">
            {missing} Your words are kept. {give} <bdi>“{session.draft.modelName()}”</bdi> to carry on.
          </p>
        </>
      )}
      <div class="ways-in">
        <Button isPrimary icon={Upload} onClick={pickFiles}>
          Choose files
        </Button>
        {hasMouse && (
          <Button icon={FolderOpen} onClick={pickFolder}>
            Choose a folder
          </Button>
        )}
        {samplePath !== undefined && missing === undefined && (
          <Button icon={Sparkles} onClick={() => void session.models.take(sampleAt(samplePath))}>
            Try a sample
          </Button>
        )}
      </div>
      {filePicker}
      {folderPicker}
      <p class="hint">
        It takes a <strong>.glb</strong>, a <strong>.gltf</strong> with its other files, a folder or a{' '}
        <strong>zip</strong> of those, or an exhibit that you exported.
      </p>
      <p class="promise">
        <Icon shape={Lock} /> Nothing leaves your browser.
      </p>
    </div>
  );
}
