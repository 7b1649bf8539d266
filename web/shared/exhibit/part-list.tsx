import { Check, Dices, Eye, EyeOff, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import type { Heading } from '#wasm/exhibit_rules.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { ExhibitController } from './controller.ts';
import { useNeeds3d } from './page-parts.tsx';

function Group({
  exhibit,
  heading,
  hits,
}: {
  exhibit: ExhibitController;
  heading: Heading;
  hits: number[];
}): JSX.Element | null {
  // Not the whole view, or every move of a slider would render up to 500 rows.
  usePart(exhibit.view, (view) => [view.selected, view.highlighted, view.hiddenGroups].join());
  const { selected, highlighted, hiddenGroups } = exhibit.view.value;
  const opened = useValue(exhibit.opened);
  const { isDisabled, describedBy } = useNeeds3d(exhibit.stage);
  const { group, label } = heading;
  const parts = heading.parts.filter((part) => hits.includes(part));
  const isShown = ((hiddenGroups >>> group) & 1) === 0;
  const toggleGroup = (): void => {
    exhibit.act((session) => {
      session.toggleGroup(group);
    });
  };
  if (parts.length === 0) return null;
  return (
    <div class="part-group">
      {group >= 0 && (
        <h3>
          <button
            type="button"
            class="eyebrow"
            title="Show or hide in 3D"
            aria-pressed={isShown}
            disabled={isDisabled}
            aria-describedby={describedBy}
            onClick={toggleGroup}
          >
            <bdi>{label}</bdi> <Icon shape={isShown ? Eye : EyeOff} />
          </button>
        </h3>
      )}
      <ul>
        {exhibit.contents.parts.map(
          (entry, part) =>
            parts.includes(part) && (
              <li key={entry.name}>
                <button
                  type="button"
                  class={part === highlighted ? 'entry highlighted' : 'entry'}
                  aria-pressed={part === selected}
                  disabled={!entry.isPickable}
                  onClick={() => {
                    exhibit.toggle(part);
                  }}
                  {...exhibit.highlighting(part)}
                >
                  <strong dir="auto">
                    {entry.label} {opened.includes(entry.name) && <Icon shape={Check} />}
                  </strong>{' '}
                  <small dir="auto">{entry.summary}</small>
                </button>
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

export function PartList({ exhibit }: { exhibit: ExhibitController }): JSX.Element {
  const [words, setWords] = useState('');
  const opened = useValue(exhibit.opened);
  const { parts, headings } = exhibit.contents;
  const hits = exhibit.session.search(words);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter' && words.trim() !== '' && hits[0] !== undefined) exhibit.select(hits[0]);
    if (key === 'Escape') setWords('');
  };
  const run = (command: 'selectRandomFact' | 'forgetOpened') => (): void => {
    exhibit.act((session) => {
      session[command]();
    });
  };
  return (
    <section class="part-list card" aria-label="Parts">
      <header>
        <h2>Parts</h2>
        <p>
          {opened.length} of {parts.filter(({ isPickable }) => isPickable).length} opened
        </p>
        <Button icon={RotateCcw} label="Reset the count" isIdle={opened.length === 0} onClick={run('forgetOpened')} />
        {parts.some(({ funFact }) => funFact) && (
          <Button icon={Dices} label="Random fact" onClick={run('selectRandomFact')} />
        )}
      </header>
      <input
        type="search"
        class="field"
        placeholder="Search"
        aria-label="Search the parts"
        value={words}
        onInput={({ currentTarget }) => {
          setWords(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
      />
      <p role="status">{hits.length === 0 && 'No part has all those words.'}</p>
      {headings.map((heading) => (
        <Group key={heading.group} exhibit={exhibit} heading={heading} hits={hits} />
      ))}
    </section>
  );
}
