// The build game's page.
import type { JSX } from 'preact';

import { Footer, Masthead } from '#web/shared/exhibit/page-parts.tsx';
import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';

import { smallPrint } from '../sheet.tsx';
import { Bench, type BuildFacts } from './bench.tsx';
import { BestList } from './best-list.tsx';
import type { Driver } from './driver.ts';
import { Brief, ClientPicker, FromLink, GoBack, Setup } from './panels.tsx';
import { Result } from './work.tsx';

export const buildHeading = {
  headline: 'Build a PC',
  text: 'Pick a part from the tray. Then press Place, click its slot, or drag it in.',
  also: { text: 'Explore the parts', href: 'pc' },
};

export function BuildPage({ driver, picture }: BuildFacts & { driver: Driver }): JSX.Element {
  return (
    <div class="gallery build">
      <Masthead {...buildHeading}>
        <InviteButton isRound game="pc-together" />
      </Masthead>
      <Bench
        driver={driver}
        picture={picture}
        overTray={<Setup driver={driver} />}
        underSteps={<BestList driver={driver} />}
        result={<Result driver={driver} />}
        overSheet={
          <>
            <Brief driver={driver}>
              <ClientPicker driver={driver} />
            </Brief>
            <FromLink driver={driver} />
            <GoBack driver={driver} />
          </>
        }
        underSheet={
          <div class="button-row">
            <CopyButton text="Share build" prepare={driver.writeShareLink} />
          </div>
        }
      />
      <Footer>{smallPrint}</Footer>
    </div>
  );
}
