// One track: its medals, the ways to drive it, and the ways to pass it on.
import { ArrowLeft, Car, Flag, Globe, type IconNode, PencilRuler, Timer, Users } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { invitePath } from '#web/shared/party/invite-button.tsx';
import { keepLinkedLevel } from '#web/shared/party/linked-level.ts';
import { Button } from '#web/shell/components/button.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { counted } from '#web/shell/counted.ts';
import { linkWith } from '#web/shell/editor/link.ts';
import { useValue } from '#web/shell/observable.ts';

import type { Mode } from '../../driver.ts';
import { PublishButton } from '../../library/publish-button.tsx';
import { editorPath, libraryPath } from '../../places.ts';
import type { TrackDriver } from '../driver.ts';
import { medalsOf, MedalTable } from '../medals.tsx';
import { TrackOutline } from '../track-outline.tsx';
import type { VenuePage } from '../venue-page.ts';
import { CarButton, LevelChoice, MenuPanel, RivalCount } from './parts.tsx';

/** Where the focus goes when the menu returns. */
let lastChosen: Mode = 'rivals';

function Modes({ driver }: { driver: TrackDriver }): JSX.Element {
  const { facts, records, module } = driver;
  const modes: [Mode, IconNode, note: string][] = [
    ['rivals', Flag, `${counted(facts.laps, 'lap')}, with rivals`],
    ['trial', Timer, records.best ? `Best ${module.timeText(records.best.steps)}` : 'One lap, alone'],
    ['versus', Users, 'Up to four players'],
    ['free', Car, 'Learn the track'],
  ];
  const buttons = modes.map(([mode, icon, note]) => {
    const entry = records.menu.value.find(({ id }) => id === mode);
    const choose = (): void => {
      lastChosen = mode;
      driver.enter(mode);
    };
    return (
      entry && (
        <button key={mode} type="button" class="button mode" data-mode={mode} onClick={choose}>
          <Icon shape={icon} />
          <strong>{entry.name}</strong>
          <small>{note}</small>
        </button>
      )
    );
  });
  return <div class="modes">{buttons}</div>;
}

export function TrackMenu({ page, driver }: { page: VenuePage; driver: TrackDriver }): JSX.Element {
  const { career, facts, race, source } = driver;
  useValue(career.revision);
  const editorLink = useMemo(() => linkWith(editorPath, () => career.module.packTrack(race)), [race]);
  const isPublished = source.author !== undefined;
  const back = (): void => {
    page.go(page.addressOf());
  };
  const bringAlong = (): void => {
    keepLinkedLevel(facts.name, location.hash);
  };
  return (
    <MenuPanel driver={driver} label="Track" focus={`[data-mode=${facts.isClosed ? lastChosen : 'free'}]`}>
      <header>
        {isPublished ? (
          <Button isBack icon={ArrowLeft} label="Back to the library" href={libraryPath} />
        ) : (
          <Button isBack icon={ArrowLeft} label="Back to the cup" onClick={back} />
        )}
        <h1>
          <bdi>{facts.name}</bdi>
        </h1>
      </header>
      <div class="track-facts">
        <TrackOutline facts={facts} />
        <p>
          <bdi>{facts.about}</bdi>{' '}
          <small>
            {facts.metres} m
            {isPublished && (
              <>
                , by <bdi>{source.author}</bdi>
              </>
            )}
          </small>
        </p>
        <MedalTable rows={medalsOf(driver)} />
      </div>
      {!facts.isClosed && <p class="notice">This track is not a loop yet. Close it in the editor to race on it.</p>}
      <Modes driver={driver} />
      {facts.isClosed && (
        <p class="trial-car">Time Trial here is always in the {facts.carName}, so that times compare.</p>
      )}
      <div class="row">
        <CarButton driver={driver} />
        <LevelChoice career={career} />
        <RivalCount career={career} />
      </div>
      <div class="row lesser">
        <Button icon={PencilRuler} href={editorLink}>
          Open in editor
        </Button>
        <CopyButton text="Copy link" />
        {isPublished ? <LeaderboardButton onClick={driver.openBoard} /> : <PublishButton driver={driver} />}
        <Button needsServer icon={Globe} href={invitePath('rc-track', source.partyLevel)} onClick={bringAlong}>
          Invite friends
        </Button>
      </div>
    </MenuPanel>
  );
}
