// The ways in which an author hands over a model: a picker, or a drop anywhere on the page.
import { FilePlus } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import { droppedFiles, pickedFiles } from '../files/given.ts';
import type { Session } from '../session.ts';

/** A hidden input to render, and what opens it. It takes any file, since a phone greys out a .glb that is asked for. */
export function useModelPicker(session: Session, of: 'files' | 'folder' = 'files'): [JSX.Element, () => void] {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = pickedFiles(currentTarget.files ?? []);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = '';
    if (files.length > 0) void session.models.take(files);
  };
  const open = (): void => {
    if (input.current) Object.assign(input.current, { webkitdirectory: of === 'folder' }).click();
  };
  return [<input ref={input} type="file" multiple hidden onChange={onChange} />, open];
}

export function AddFilesButton({ session }: { session: Session }): JSX.Element {
  const [picker, pick] = useModelPicker(session);
  return (
    <>
      <ToolButton spec={['Add the missing files', FilePlus]} onClick={pick} />
      {picker}
    </>
  );
}

/** Returns whether files are being held over the page. */
export function useModelDrop(session: Session): boolean {
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      // Text may still be dragged into a field.
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setNear(type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null));
      if (type === 'drop') void session.models.take(droppedFiles(dataTransfer, session.module.maxImportFiles));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => {
      listening.abort();
    };
  }, [session]);
  return isNear;
}
