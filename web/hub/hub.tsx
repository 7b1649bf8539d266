// The pages that are only ever prerendered: the hub, and the one for an address that does not exist.
import { ArrowLeft, Play } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

export interface GameCard {
  /** The first part of its addresses. */
  id: string;
  name: string;
  pitch: string;
  pictureUrl: string;
  pictureText: string;
  /** What a new player sees, and where Play takes them. */
  summary: { text: string; next: string };
  /** A second way in. */
  also?: { text: string; href: string };
}

function Card({ id, name, pitch, pictureUrl, pictureText, summary, also }: GameCard): JSX.Element {
  return (
    <li class="game" data-game={id}>
      <img src={pictureUrl} alt={pictureText} width={1280} height={800} />
      <div>
        <h2>
          <a href={id}>{name}</a>
        </h2>
        <p>{pitch}</p>
        <p class="eyebrow" data-summary>
          {summary.text}
        </p>
        <div class="ways-in">
          <a class="button primary" href={summary.next} aria-label={`Play ${name}`} data-next>
            <Icon shape={Play} /> Play
          </a>
          {also && <Button href={also.href}>{also.text}</Button>}
        </div>
      </div>
    </li>
  );
}

export function Hub({ games }: { games: GameCard[] }): JSX.Element {
  return (
    <main class="hub">
      <header>
        <h1>Tinkeryard</h1>
        <p>Hands-on games that open from a link.</p>
      </header>
      <ul>
        {games.map((game) => (
          <Card key={game.id} {...game} />
        ))}
      </ul>
    </main>
  );
}

export function NotFound(): JSX.Element {
  return (
    <main class="hub">
      <header>
        <h1>Nothing here</h1>
        <p>There is no page at this address.</p>
      </header>
      <p>
        <Button isPrimary icon={ArrowLeft} href="./">
          All games
        </Button>
      </p>
    </main>
  );
}
