// The maps that players have published on this server: the list, or the one that the address names after its #.
import { Flag } from 'lucide';
import type { JSX } from 'preact';

import type { Listing } from '#web/shared/library/library.ts';
import { Listings } from '#web/shared/library/listings.tsx';
import { PublishedMap } from '#web/shared/library/published-map.tsx';
import { fragmentOf } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';

import { paths, tierNames } from '../level.ts';
import { Loading } from '../loading.tsx';
import { MenuPage } from '../menus/menu-page.tsx';
import { Play } from '../play/play.tsx';
import { mapLibrary } from './map-library.ts';

const heading = 'Map library';

const describe = ({ tier, players, best }: Listing): string =>
  [tierNames[tier], `${String(players)} parked`, best !== null && `best ${String(best)}`].filter(Boolean).join(' · ');

export function Library(): JSX.Element {
  const id = fragmentOf(location.hash);
  return id ? (
    <PublishedMap
      library={mapLibrary}
      id={id}
      back={{ name: heading, path: paths.library }}
      loading={<Loading what="the map" />}
    >
      {(map) => <Play source={map} mode={{ kind: 'library', id }} />}
    </PublishedMap>
  ) : (
    <MenuPage
      heading={heading}
      tools={
        <Button icon={Flag} href="rc/library">
          RC tracks
        </Button>
      }
    >
      <Listings library={mapLibrary} describe={describe} />
    </MenuPage>
  );
}
