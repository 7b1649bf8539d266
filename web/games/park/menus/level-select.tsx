import { Lock, Sparkles, SquareParking, Star } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import type { TierProgress } from '#wasm/park.js';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { Stars } from '#web/shell/components/stars.tsx';
import { isMobile } from '#web/shell/device.ts';
import { arrowStep } from '#web/shell/input/menu-navigation.ts';
import { useValue } from '#web/shell/observable.ts';
import { go } from '#web/shell/router.ts';

import { pictureSize, tierNames } from '../level.ts';
import { progress } from '../records.ts';
import { type Entry, LevelPanel, unlockProgress } from './level-panel.tsx';
import { MenuPage } from './menu-page.tsx';
import { StorageNotice } from './storage-notice.tsx';

const filters = {
  all: { label: 'All levels', short: 'All', keeps: (): boolean => true, whenEmpty: 'There are no levels yet.' },
  unplayed: {
    label: 'Unplayed',
    short: 'Unplayed',
    keeps: ({ best }: Entry): boolean => best === undefined,
    whenEmpty: 'You have parked in every level.',
  },
  improve: {
    label: 'Improve stars',
    short: 'Improve',
    keeps: ({ canImprove }: Entry): boolean => canImprove,
    whenEmpty: 'No level that you have cleared is short of three stars.',
  },
};
type Filter = keyof typeof filters;

const tileId = (index: number): string => `level-${String(index)}`;

interface TileProps {
  entry: Entry;
  isRecommended: boolean;
  /** Undefined on mobile, where a tap starts the level. */
  isSelected: boolean | undefined;
  onSelect: (index: number) => void;
}

function Tile({ entry, isRecommended, isSelected, onSelect }: TileProps): JSX.Element {
  const { index, isOpen, path } = entry;
  const select = (): void => {
    onSelect(index);
  };
  const activate = (event: MouseEvent): void => {
    // Focus has already selected the tile, so a key, a pad or a double click goes one step further.
    if (isOpen && (isSelected === undefined || event.detail !== 1)) go({ path, isLaunch: isSelected === undefined });
    else select();
  };
  return (
    <button
      id={tileId(index)}
      class={isOpen ? 'tile' : 'tile locked'}
      aria-pressed={isSelected}
      disabled={isSelected === undefined && !isOpen}
      onFocus={select}
      onClick={activate}
    >
      <span class="tile-picture">
        <Icon shape={SquareParking} />
        {entry.picturePath && <img loading="lazy" src={entry.picturePath} alt="" {...pictureSize} />}
      </span>
      <span class="tile-number">{index + 1}</span>
      {isRecommended && <span class="tile-badge">Up next</span>}
      <span class="tile-name">{entry.name}</span>
      <Stars earned={entry.stars} most={catalogue.starScores.length} />
      <span class="tile-best">
        {!isOpen && <Icon shape={Lock} />}
        {isOpen ? (entry.best ?? 'New') : 'Locked'}
      </span>
    </button>
  );
}

function TierHeading({ tier, tiers }: { tier: number; tiers: TierProgress[] }): JSX.Element {
  const { levels = 0, stars = 0, isOpen = false } = tiers[tier] ?? {};
  return (
    <header>
      <h2>{tierNames[tier]}</h2>
      {levels === 0 ? (
        <span>Coming soon</span>
      ) : (
        <>
          <span>
            <Icon shape={Star} class="star earned" /> {stars}/{levels * catalogue.starScores.length}
          </span>
          <span>
            {!isOpen && <Icon shape={Lock} />} {isOpen ? 'Open' : unlockProgress(tiers, tier)}
          </span>
        </>
      )}
    </header>
  );
}

/** Arrow keys go round the tiles that can take focus, from the selected one. */
function useArrowKeys(reachable: Entry[], selected: Entry | undefined): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = arrowStep(event);
      if (step === undefined) return;
      const next = reachable.at((reachable.findIndex((entry) => entry === selected) + step) % reachable.length);
      if (!next) return;
      event.preventDefault();
      document.getElementById(tileId(next.index))?.focus({ focusVisible: true });
    };
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('keydown', onKey);
    };
  });
}

export function LevelSelect(): JSX.Element {
  const { levels, tiers, recommended } = useValue(progress);
  const mobile = useValue(isMobile);
  const [filter, setFilter] = useState<Filter>('all');
  const [chosen, setChosen] = useState<number>();
  const entries = catalogue.levels.flatMap((level, index) => {
    const record = levels[index];
    return record ? [{ ...level, ...record, index }] : [];
  });
  const shown = entries.filter(filters[filter].keeps);
  const selected = shown.find(({ index }) => index === (chosen ?? recommended)) ?? shown[0];
  useArrowKeys(mobile ? shown.filter(({ isOpen }) => isOpen) : shown, selected);

  const jumpToRecommended = (): void => {
    setFilter('all');
    setChosen(recommended);
    setTimeout(() => document.getElementById(tileId(recommended))?.focus());
  };
  const options = Object.entries(filters).map(
    ([name, { label, short }]) => [name as Filter, mobile ? short : label] as const,
  );
  const tools = (
    <>
      {!mobile && (
        <Button icon={Sparkles} onClick={jumpToRecommended}>
          Recommended
        </Button>
      )}
      <Choice label="Show" options={options} value={filter} onChoose={setFilter} />
    </>
  );
  return (
    <MenuPage heading="Levels" tools={tools}>
      <div class="tiers">
        <StorageNotice />
        {shown.length === 0 && (
          <p class="notice" role="status">
            {filters[filter].whenEmpty}
          </p>
        )}
        {tierNames.map((name, tier) => (
          <section key={name} class="tier" aria-label={name}>
            <TierHeading tier={tier} tiers={tiers} />
            <div class="tiles">
              {shown
                .filter((entry) => entry.tier === tier)
                .map((entry) => (
                  <Tile
                    key={entry.id}
                    entry={entry}
                    isRecommended={entry.index === recommended}
                    isSelected={mobile ? undefined : entry === selected}
                    onSelect={setChosen}
                  />
                ))}
            </div>
          </section>
        ))}
      </div>
      {!mobile && selected && <LevelPanel key={selected.id} entry={selected} tiers={tiers} />}
    </MenuPage>
  );
}
