// The maps that players have published on this server: the list, or the one that the address names after its #.
import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { addressOf, request, send } from '#web/shared/online/api.ts';
import { Pager, SendButton, RequestStatus } from '#web/shared/online/parts.tsx';
import { useRequest } from '#web/shared/online/use-request.ts';
import { fragmentOf } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { FailurePage } from '#web/shell/components/failure-page.tsx';
import { reasonOf } from '#web/shell/loading.ts';

import './library.css';
import { paths, tierNames } from '../level.ts';
import { Loading } from '../loading.tsx';
import { MenuPage } from '../menus/menu-page.tsx';
import { Play } from '../play/play.tsx';
import { type Listing, pathOfListing } from './listing.ts';

const sorts = [
  ['new', 'Newest'],
  ['popular', 'Most played'],
  ['name', 'By name'],
] as const;

const typingPauseMs = 250;

/** Kept while a map is played, so that the list comes back as it was left. */
let lastQuery = { q: '', sort: 'new', mine: '', page: '1' };

function Card({ listing, onWithdraw }: { listing: Listing; onWithdraw: () => void }): JSX.Element {
  const { id, name, author, tier, players, best, isMine } = listing;
  return (
    <li class="listing">
      <img src={addressOf('library/preview', { id: String(id) })} alt="" loading="lazy" />
      <h2>
        <a href={pathOfListing(listing)}>
          <bdi>{name}</bdi>
        </a>
      </h2>
      <p>
        by <bdi>{author}</bdi>
      </p>
      <p>
        {[tierNames[tier], `${String(players)} parked`, best !== null && `best ${String(best)}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {isMine && <Button icon={Trash2} label={`Withdraw ${name}`} onClick={onWithdraw} />}
    </li>
  );
}

function Withdrawal({ listing, onClose }: { listing: Listing; onClose: () => void }): JSX.Element {
  const withdraw = async (): Promise<string> => {
    await send('library/withdraw', { id: String(listing.id) });
    onClose();
    return '';
  };
  return (
    <Dialog label="Withdraw the map" graceMs={500}>
      <h2>
        Withdraw <bdi>{listing.name}</bdi>?
      </h2>
      <p>It leaves the library, and its leaderboard is deleted. Drafts in your builder are not touched.</p>
      <SendButton icon={Trash2} send={withdraw}>
        Withdraw
      </SendButton>
      <Button isBack onClick={onClose}>
        Keep it
      </Button>
    </Dialog>
  );
}

function Shelf(): JSX.Element {
  const [query, setQuery] = useState(lastQuery);
  const [typed, setTyped] = useState(query.q);
  const [leaving, setLeaving] = useState<Listing>();
  const change = (part: Partial<typeof query>): void => {
    setQuery((lastQuery = { ...lastQuery, page: '1', ...part }));
  };
  useEffect(() => {
    if (typed.trim() === query.q) return undefined;
    const timer = setTimeout(change, typingPauseMs, { q: typed.trim() });
    return () => {
      clearTimeout(timer);
    };
  }, [typed]);
  const { answer, fault, refetch } = useRequest<{ page: number; pages: number; total: number; maps: Listing[] }>(
    addressOf('library', query),
  );
  const isFiltered = query.q !== '' || query.mine !== '';
  return (
    <MenuPage heading="Map library">
      <div class="library">
        <search>
          <input
            class="field"
            type="search"
            aria-label="Search by name or author"
            placeholder="Search"
            maxLength={100}
            value={typed}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
            }}
          />
          <Choice
            label="Order"
            options={sorts}
            value={query.sort}
            onChoose={(sort) => {
              change({ sort });
            }}
          />
          <Button
            isPressed={query.mine !== ''}
            onClick={() => {
              change({ mine: query.mine ? '' : '1' });
            }}
          >
            Mine
          </Button>
        </search>
        {!answer && <RequestStatus fault={fault} onRetry={refetch} />}
        {answer?.total === 0 && (
          <p class="drop-zone" role="status">
            {isFiltered ? 'No map matches.' : 'Nobody has published a map here yet.'}
            {query.mine && ' Your own are listed only while you are signed in.'}
            {!isFiltered && <a href={paths.builder}>Make the first in the builder</a>}
          </p>
        )}
        <ul>
          {answer?.maps.map((listing) => (
            <Card
              key={listing.id}
              listing={listing}
              onWithdraw={() => {
                setLeaving(listing);
              }}
            />
          ))}
        </ul>
        {answer && (
          <Pager
            {...answer}
            onTurn={(page) => {
              change({ page: String(page) });
            }}
          />
        )}
      </div>
      {leaving && (
        <Withdrawal
          listing={leaving}
          onClose={() => {
            setLeaving(undefined);
            refetch();
          }}
        />
      )}
    </MenuPage>
  );
}

function PublishedMap({ id }: { id: string }): JSX.Element {
  const [map, setMap] = useState<Blob | string>();
  useEffect(() => {
    void request(addressOf('library/map', { id }))
      .then((response) => response.blob())
      .catch(reasonOf)
      .then(setMap);
  }, [id]);
  if (map instanceof Blob) return <Play source={map} mode={{ kind: 'library', id }} />;
  if (map === undefined) return <Loading what="the map" />;
  return (
    <FailurePage heading="The map did not open" reason={map}>
      <Button isPrimary isBack href={paths.library}>
        Map library
      </Button>
    </FailurePage>
  );
}

export function Library(): JSX.Element {
  const id = fragmentOf(location.hash);
  return id ? <PublishedMap id={id} /> : <Shelf />;
}
