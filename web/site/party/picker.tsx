// The leader's choice of the next round.
import { Play, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { PartyGame, PartyLevel } from '#web/shared/party/messages.ts';
import type { PartyProps } from '#web/shared/party/parts.tsx';
import type { PartyView } from '#web/shared/party/party.ts';
import { parameter } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { ConfirmButton } from '#web/shell/components/confirm-button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';

import { draftLevels, libraryLevels, linkedLevels, type OwnLevel } from './own-levels.ts';

/** A title is cut to this, which fits in a command. */
const titleLength = 60;

/** The one that an Invite button asked for, or else the one after the last that was played. */
function suggestedLevel(game: PartyGame, view: PartyView): string {
  if (game.id === parameter('start')) return parameter('level');
  const last = game.id === view.game ? game.levels.findIndex(({ id }) => id === view.level) : -1;
  return game.levels[(last + 1) % game.levels.length]?.id ?? '';
}

/** Empty until they arrive, and if they cannot: the game's own levels can be played without them. */
function useLibraryLevels(game: PartyGame | undefined): OwnLevel[] {
  const [loaded, setLoaded] = useState<Partial<Record<string, OwnLevel[]>>>({});
  const library = game?.library ?? '';
  useEffect(() => {
    if (library === '' || loaded[library]) return;
    libraryLevels(library, game?.id === parameter('start') ? parameter('level') : '').then(
      (levels) => {
        setLoaded((before) => ({ ...before, [library]: levels }));
      },
      () => undefined,
    );
  }, [library]);
  return loaded[library] ?? [];
}

const optionOf = ({ id, title }: PartyLevel): JSX.Element => (
  <option key={id} value={id}>
    {title}
  </option>
);

function Options({ label, levels }: { label: string; levels: PartyLevel[] }): JSX.Element | null {
  if (levels.length === 0) return null;
  return <optgroup label={label}>{levels.map(optionOf)}</optgroup>;
}

export function Picker({ party, view }: PartyProps): JSX.Element {
  const [gameId, setGameId] = useState(parameter('start') || view.game);
  const [picks, setPicks] = useState<Partial<Record<string, string>>>({});
  const [option, setOption] = useState('');
  const refusal = useValue(party.refusal);
  const game = view.games.find(({ id }) => id === gameId) ?? view.games[0];
  const library = useLibraryLevels(game);
  const drafts = useMemo(() => draftLevels(game?.library ?? ''), [game?.library]);
  const linked = useMemo(() => linkedLevels(game?.library ?? ''), [game?.library]);
  if (!game) return <Fault reason="This server has no games for parties." />;

  const own = game.takesOwnLevels ? [...linked, ...drafts, ...library] : [];
  const wanted = picks[game.id] ?? suggestedLevel(game, view);
  const level = [...game.levels, ...own].find(({ id }) => id === wanted) ?? game.levels[0];
  const start = async (): Promise<void> => {
    const brought = own.find((each) => each === level);
    if (!brought) {
      party.command({ type: 'start', game: game.id, level: level?.id ?? '', option });
      return;
    }
    const source = await brought.load();
    if (source.length > view.maxLevelBytes)
      throw new Error(`That map is over a party’s limit of ${String(view.maxLevelBytes / 1000)} kB.`);
    party.startOwnLevel(game.id, brought.title.slice(0, titleLength).toWellFormed(), source, option);
  };
  const numbered = game.levels.map(({ id, title }, index) => ({ id, title: `${String(index + 1)}. ${title}` }));
  return (
    <section class="panel next-round" aria-label="Next round">
      <h2>You pick the game</h2>
      <div class="party-games" role="group" aria-label="Game">
        {view.games.map(({ id, name, blurb }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === game.id}
            onClick={() => {
              setGameId(id);
            }}
          >
            {name} <small>{blurb}</small>
          </button>
        ))}
      </div>
      <p class="chosen-blurb">{game.blurb}</p>
      {game.levels.length + own.length > 1 && (
        <label>
          Level
          <select
            class="field"
            value={level?.id}
            onChange={({ currentTarget }) => {
              setPicks({ ...picks, [game.id]: currentTarget.value });
            }}
          >
            <Options label={game.name} levels={numbered} />
            {game.takesOwnLevels && <Options label="The one you came from" levels={linked} />}
            {game.takesOwnLevels && <Options label="Your drafts" levels={drafts} />}
            {game.takesOwnLevels && <Options label="Library" levels={library} />}
          </select>
        </label>
      )}
      {game.options.length > 0 && (
        <label>
          {game.optionsLabel}
          <select
            class="field"
            value={(game.options.find(({ id }) => id === option) ?? game.options[0])?.id}
            onChange={({ currentTarget }) => {
              setOption(currentTarget.value);
            }}
          >
            {game.options.map(optionOf)}
          </select>
        </label>
      )}
      {wanted.startsWith('draft-') && level?.id !== wanted && (
        <p class="notice">A map can be brought once you have changed it in the builder.</p>
      )}
      <Fault reason={refusal} />
      <div class="actions">
        <Button
          isPrimary
          icon={Play}
          onClick={() => void start().catch((error: unknown) => (party.refusal.value = reasonOf(error)))}
        >
          Start the round
        </Button>
        {view.members.some(({ points }) => points > 0) && (
          <ConfirmButton
            icon={RotateCcw}
            question="Clear the scores"
            warning="Everyone goes back to no points."
            no="Keep them"
            yes="Clear"
            onConfirm={party.handler({ type: 'clearScores' })}
          >
            Clear the scores
          </ConfirmButton>
        )}
      </div>
    </section>
  );
}
