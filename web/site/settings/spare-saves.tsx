// The saves that were set aside, with a way to put each to use.
import { ArrowLeftRight, Trash2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { originalName, sparePrefix } from '#web/shell/spare-names.ts';
import { noticeOwnWrites, Slot, watchOtherTabs } from '#web/shell/storage.ts';

import type { Merge } from './merge.ts';
import { startMerge } from './start-merge.ts';
import { apply, storageIsFull } from './transfer.ts';

export function SpareSaves(): JSX.Element | null {
  const [stored, setStored] = useState<Merge>();
  const [deleted, setDeleted] = useState<{ name: string; text: string | undefined }>();
  const [fault, setFault] = useState<string>();
  const report = (error: unknown): void => {
    setFault(reasonOf(error));
  };
  useEffect(() => {
    const refresh = (): void => {
      if (Slot.namesUnder(sparePrefix).length === 0) setStored(undefined);
      else startMerge().then(setStored, report);
    };
    watchOtherTabs(refresh);
    refresh();
  }, []);

  const swap = async (name: string): Promise<void> => {
    const merge = await startMerge();
    merge.swap(name);
    setFault(apply(merge.changes()) ? undefined : storageIsFull);
  };
  const remove = (name: string): void => {
    setDeleted({ name, text: new Slot(name).text() });
    new Slot(name).put(undefined);
    noticeOwnWrites();
  };
  const restore = async (name: string, text = ''): Promise<void> => {
    const merge = await startMerge();
    merge.takeIn(new Map([[name, text]]), []);
    if (apply(merge.changes())) setDeleted(undefined);
    else setFault(storageIsFull);
  };

  if (!stored && !deleted && fault === undefined) return null;
  const names = [...(stored?.saves.keys() ?? [])].filter((name) => name.startsWith(sparePrefix)).sort();
  return (
    <section class="spares" aria-labelledby="spares">
      <h3 id="spares">Spare saves</h3>
      <p>An import or a new career set these aside. Swap puts one to use, and keeps the other here.</p>
      <ul>
        {names.map((name) => (
          <li key={name}>
            <p>
              {stored?.lineFor(name)} <small>In use: {stored?.lineFor(originalName(name) ?? '')}</small>
            </p>
            <Button icon={ArrowLeftRight} onClick={() => void swap(name).catch(report)}>
              Swap
            </Button>
            <Button
              icon={Trash2}
              label="Delete this spare"
              onClick={() => {
                remove(name);
              }}
            />
          </li>
        ))}
        {deleted && (
          <li>
            <p role="status">The spare is deleted.</p>
            <Button icon={Undo2} onClick={() => void restore(deleted.name, deleted.text).catch(report)}>
              Undo
            </Button>
          </li>
        )}
      </ul>
      <Fault reason={fault} />
    </section>
  );
}
