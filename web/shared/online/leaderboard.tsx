// One board: its entries, a way to race each, and a way to enter it.
import { Ghost, Send } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';

import { addressOf, request, send, Unacceptable } from './api.ts';
import { Pager, SendButton, RequestStatus } from './parts.tsx';
import { useRequest } from './use-request.ts';

interface Figures {
  score: number;
  steps: number;
}

export interface Entry extends Figures {
  id: number;
  rank: number;
  name: string;
  isMine: boolean;
}

interface Board {
  isArchived: boolean;
  page: number;
  pages: number;
  entries: Entry[];
  mine: Entry | null;
  /** Why the player has no rank, although they sent a run. */
  unranked: string | null;
  par: Figures | null;
  isParPending: boolean;
  archived: { board: number; simulationVersion: number }[];
}

interface LeaderboardProps {
  subject: string;
  title: string;
  /** By heading; the first is what ranks. */
  columns: Record<string, (figures: Figures) => string | number>;
  /** What sets par, as players know it. */
  solver?: string;
  /** What the player could enter, and what the button calls it. */
  offer: { name: string; run: Uint8Array<ArrayBuffer> } | undefined;
  /** Gives the reason if the ghost cannot be raced. */
  onRace: (ghost: Uint8Array, entry: Entry) => string | undefined;
  onBack: () => void;
}

const parWaitMs = 1000;

/** The game's own runs are refused when the server has a later release than the page that drove them. */
function adviseReload(error: unknown): never {
  if (!(error instanceof Unacceptable)) throw error;
  throw new Error(`${error.message} If the game has been updated, reload the page and drive it again.`);
}

function Par({
  board,
  columns,
  solver,
}: { board: Board; solver: string } & Pick<LeaderboardProps, 'columns'>): JSX.Element | null {
  const { par, isParPending } = board;
  if (!par) return isParPending ? <p class="par">Working out par…</p> : null;
  const [ranking, time] = Object.values(columns).map((show) => show(par));
  return (
    <p class="par">
      <strong>Par {ranking}</strong>, by the {solver}
      {time !== undefined && ` in ${String(time)}`}
    </p>
  );
}

function Table({
  board,
  columns,
  race,
}: {
  board: Board;
  columns: LeaderboardProps['columns'];
  race: (entry: Entry) => void;
}): JSX.Element {
  const { entries, mine } = board;
  if (entries.length === 0) return <p>Nobody has entered yet.</p>;
  const rows =
    mine && !entries.some(({ isMine }) => isMine) ? [...entries, mine].sort((a, b) => a.rank - b.rank) : entries;
  return (
    <table class="board">
      <thead>
        <tr>
          {['Rank', 'Player', ...Object.keys(columns), 'Race'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.id} aria-current={entry.isMine}>
            <td>{entry.rank}</td>
            <td>
              <bdi>{entry.name}</bdi>
            </td>
            {Object.entries(columns).map(([heading, show]) => (
              <td key={heading}>{show(entry)}</td>
            ))}
            <td>
              <Button
                icon={Ghost}
                label={`Race ${entry.name}`}
                onClick={() => {
                  race(entry);
                }}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Leaderboard({
  subject,
  title,
  columns,
  solver = 'solver',
  offer,
  onRace,
  onBack,
}: LeaderboardProps): JSX.Element {
  const [shown, setShown] = useState({ board: '', page: 1 });
  const [raceFault, setRaceFault] = useState<string>();
  const query = { subject, page: String(shown.page), ...(shown.board && { board: shown.board }) };
  const { answer: board, fault, refetch } = useRequest<Board>(addressOf('boards', query));
  useEffect(() => {
    const timer = board?.isParPending ? setTimeout(refetch, parWaitMs) : undefined;
    return () => {
      clearTimeout(timer);
    };
  }, [board]);

  const race = (entry: Entry): void => {
    void request(addressOf('boards/ghost', { entry: String(entry.id) }))
      .then(async (response) => onRace(new Uint8Array(await response.arrayBuffer()), entry))
      .catch(reasonOf)
      .then(setRaceFault);
  };
  const enter = async (run: BlobPart): Promise<string> => {
    const { entry, isImproved } = await send<{ entry: Entry; isImproved: boolean }>(
      'boards/runs',
      { subject },
      run,
    ).catch(adviseReload);
    refetch();
    return `${isImproved ? 'Checked and entered.' : 'Your earlier run was at least as good.'} You are number ${String(entry.rank)}.`;
  };
  return (
    <Dialog label="Leaderboard" class="leaderboard">
      <header>
        <p class="eyebrow">Leaderboard</p>
        <h2>{title}</h2>
      </header>
      {board && board.archived.length > 0 && (
        <Choice
          label="Board"
          options={[
            ['', 'Current'],
            ...board.archived.map((old, index) => [String(old.board), `Archive ${String(index + 1)}`] as const),
          ]}
          value={shown.board}
          onChoose={(chosen) => {
            setShown({ board: chosen, page: 1 });
          }}
        />
      )}
      {board && <Par board={board} columns={columns} solver={solver} />}
      {board ? (
        <Table board={board} columns={columns} race={race} />
      ) : (
        <RequestStatus fault={fault} onRetry={refetch} />
      )}
      {board && (
        <Pager
          {...board}
          onTurn={(page) => {
            setShown({ ...shown, page });
          }}
        />
      )}
      {board?.unranked && <p class="notice">{board.unranked}</p>}
      <Fault reason={raceFault} />
      {board?.isArchived && <p>These were driven in an earlier release. They can be raced, but take no new runs.</p>}
      {board && !board.isArchived && offer && (
        <div class="main-action sending">
          <SendButton icon={Send} send={() => enter(offer.run)}>{`Send ${offer.name}`}</SendButton>
          <p class="small-print">
            The server drives it again. Anyone who can open this site then sees your name and your ghost.
          </p>
        </div>
      )}
      <Button isBack onClick={onBack}>
        Back
      </Button>
    </Dialog>
  );
}
