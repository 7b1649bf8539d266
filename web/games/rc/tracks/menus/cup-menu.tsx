// A venue's first screen: the three cups, this one's trophies, and its tracks.
import { ArrowLeft, Library, PencilRuler, Play, RotateCcw, Trophy } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { ConfirmButton } from '#web/shell/components/confirm-button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import { editorPath, libraryPath, shopPath, venuePath, venues } from '../../places.ts';
import { MuteButton } from '../../screens/parts.tsx';
import type { Career } from '../career.ts';
import type { TrackDriver } from '../driver.ts';
import type { ListedTrack } from '../listed-track.ts';
import { bestMedal, MedalDisc, medalName } from '../medals.tsx';
import { capitalised, cupName, levels, metalOf } from '../names.ts';
import { addressAt } from '../sources.ts';
import type { VenuePage } from '../venue-page.ts';
import { CarButton, LevelChoice, linkWithin, MenuPanel } from './parts.tsx';

function Trophies({ career }: { career: Career }): JSX.Element {
  const won = career.trophies().filter(({ cup }) => cup === career.venue);
  return (
    <ul class="trophies" aria-label="Trophies">
      {levels.map((level) => {
        const metal = metalOf(won.find((trophy) => trophy.level === level)?.place ?? 0);
        return (
          <li key={level} data-metal={metal || undefined}>
            <Icon shape={Trophy} />
            {capitalised(level)}
            <span class="unseen">: {metal || 'none'}</span>
          </li>
        );
      })}
    </ul>
  );
}

function TrackCard({ page, track }: { page: VenuePage; track: ListedTrack }): JSX.Element {
  const { module } = page.career;
  const best = page.career.bestLap(track.id);
  const medal = best && track.medals && bestMedal(module.medals(track.medals, best.steps));
  return (
    <a class="button track-card" data-track={track.id} {...linkWithin(page, page.addressOf(track.id))}>
      <span class="picture">{track.picturePath !== undefined && <img src={track.picturePath} alt="" />}</span>
      <strong>{track.name}</strong>
      <small class="idea">{track.about}</small>
      {best && (
        <small class="best">
          {medal && <MedalDisc row={medal} />}
          {medal ? medalName(medal) : 'Best'} {module.timeText(best.steps)}
        </small>
      )}
    </a>
  );
}

function CupButtons({ page }: { page: VenuePage }): JSX.Element {
  const { career } = page;
  const open = career.openCup();
  const begin = (): void => {
    page.raceCup(career.beginCup());
  };
  const resume = (): void => {
    if (open) page.raceCup(open.cup);
  };
  // Until a race is run there is nothing to go on with, and another level can simply be chosen.
  if (!open || open.state.racesRun === 0) {
    return (
      <Button isPrimary icon={Play} onClick={begin}>
        Race the cup
      </Button>
    );
  }
  return (
    <>
      <Button isPrimary icon={Play} onClick={resume}>
        Race {open.state.racesRun + 1} of {career.tracks.length}, on {capitalised(open.state.level)}
      </Button>
      <ConfirmButton
        icon={RotateCcw}
        question="Start the cup again"
        warning="The points of this one are lost. Your trophies and cars stay."
        no="Keep it"
        yes="Start again"
        onConfirm={begin}
      >
        New cup
      </ConfirmButton>
    </>
  );
}

interface CupMenuProps {
  page: VenuePage;
  driver: TrackDriver;
  fault: string | undefined;
}

export function CupMenu({ page, driver, fault }: CupMenuProps): JSX.Element {
  const { career } = page;
  useValue(career.revision);
  return (
    <MenuPanel driver={driver} label="Cups" focus=".primary">
      <header>
        <Button icon={ArrowLeft} label="Back to RC" href={addressAt(shopPath)} />
        <div class="cup-tabs">
          {venues.map((venue) => (
            <a key={venue} href={addressAt(venuePath(venue))} aria-current={venue === career.venue && 'page'}>
              {capitalised(venue)}
            </a>
          ))}
        </div>
      </header>
      <Fault reason={fault} />
      <div class="cup-title">
        <h1>{cupName(career.venue)}</h1>
        <Trophies career={career} />
      </div>
      <div class="track-cards">
        {career.tracks.map((track) => (
          <TrackCard key={track.id} page={page} track={track} />
        ))}
      </div>
      <div class="row">
        <CarButton driver={driver} />
        <LevelChoice career={career} />
      </div>
      <div class="row">
        <CupButtons page={page} />
      </div>
      <div class="row lesser">
        <Button icon={PencilRuler} href={editorPath}>
          Track editor
        </Button>
        <Button needsServer icon={Library} href={libraryPath}>
          Library
        </Button>
        <MuteButton isRound />
      </div>
    </MenuPanel>
  );
}
