// The maps that players have published for a game: a search, cards a page at a time, and withdrawing one's own.
import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Pager, SendButton, RequestStatus } from '#web/shared/online/parts.tsx';
import { useRequest } from '#web/shared/online/use-request.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import './library.css';
import {
  type GameLibrary,
  type Listing,
  type ListingsPage,
  previewAddress,
  searchAddress,
  withdraw,
} from './library.ts';

interface ListingsProps {
  library: GameLibrary;
  /** The last line of a card. */
  describe: (listing: Listing) => string;
}

const sorts = [
  ['new', 'Newest'],
  ['popular', 'Most played'],
  ['name', 'By name'],
] as const;

const typingPauseMs = 250;

/** Kept while a map is played, so that the list comes back as it was left. */
let lastQuery = { q: '', sort: 'new', mine: '', page: '1' };

function Card({
  library,
  describe,
  listing,
  onWithdraw,
}: ListingsProps & { listing: Listing; onWithdraw: () => void }): JSX.Element {
  const { id, name, author, isMine } = listing;
  return (
    <li class="listing">
      <img src={previewAddress(library.game, String(id))} alt="" loading="lazy" />
      <h2>
        <a href={library.pathOf(listing)}>
          <bdi>{name}</bdi>
        </a>
      </h2>
      <p>
        by <bdi>{author}</bdi>
      </p>
      <p>{describe(listing)}</p>
      {isMine && <Button icon={Trash2} label={`Withdraw ${name}`} onClick={onWithdraw} />}
    </li>
  );
}

interface WithdrawalProps {
  library: GameLibrary;
  listing: Listing;
  onClose: () => void;
}

function Withdrawal({ library, listing, onClose }: WithdrawalProps): JSX.Element {
  const confirm = async (): Promise<string> => {
    await withdraw(library.game, String(listing.id));
    onClose();
    return '';
  };
  return (
    <Dialog label={`Withdraw the ${library.noun}`} graceMs={500}>
      <h2>
        Withdraw <bdi>{listing.name}</bdi>?
      </h2>
      <p>
        It leaves the library, and its leaderboard is deleted. Drafts in your {library.editor.noun} are not touched.
      </p>
      <SendButton icon={Trash2} send={confirm}>
        Withdraw
      </SendButton>
      <Button isBack onClick={onClose}>
        Keep it
      </Button>
    </Dialog>
  );
}

export function Listings({ library, describe }: ListingsProps): JSX.Element {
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
  const { answer, fault, refetch } = useRequest<ListingsPage>(searchAddress(library.game, query));
  const isFiltered = query.q !== '' || query.mine !== '';
  return (
    <>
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
          <p class="no-listings" role="status">
            {isFiltered ? `No ${library.noun} matches.` : `Nobody has published a ${library.noun} here yet.`}
            {query.mine && ' Your own are listed only while you are signed in.'}
            {!isFiltered && <a href={library.editor.path}>Make the first in the {library.editor.noun}</a>}
          </p>
        )}
        <ul>
          {answer?.maps.map((listing) => (
            <Card
              key={listing.id}
              library={library}
              describe={describe}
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
          library={library}
          listing={leaving}
          onClose={() => {
            setLeaving(undefined);
            refetch();
          }}
        />
      )}
    </>
  );
}
