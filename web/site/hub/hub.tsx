// The hub, which is only ever prerendered.
import { Boxes, Library, LogIn, PartyPopper, Play, Settings } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

import { siteDescription } from '../manifest.ts';

export interface GameCard {
  /** The first part of its addresses. */
  id: string;
  /** Where the card itself leads, if not to its id. */
  home?: string;
  name: string;
  pitch: string;
  pictureUrl: string;
  pictureText: string;
  /** What a new player sees, and where Play takes them. */
  summary: { text: string; next: string };
  /** A second way in. */
  also: { text: string; href: string; needsServer?: boolean };
}

function Card({ id, home = id, name, pitch, pictureUrl, pictureText, summary, also }: GameCard): JSX.Element {
  return (
    <li class="game" data-game={id}>
      <img src={pictureUrl} alt={pictureText} width={1280} height={800} />
      <div>
        <h2>
          <a href={home}>{name}</a>
        </h2>
        <p class="pitch">{pitch}</p>
        <p class="summary" data-summary>
          {summary.text}
        </p>
        <div class="ways-in">
          <a class="button primary" href={summary.next} aria-label={`Play ${name}`} data-next>
            <Icon shape={Play} /> Play
          </a>
          <Button href={also.href} needsServer={also.needsServer}>
            {also.text}
          </Button>
        </div>
      </div>
    </li>
  );
}

export function Hub({ games }: { games: GameCard[] }): JSX.Element {
  return (
    <main class="hub">
      <header>
        <div>
          <h1>Tinkeryard</h1>
          <p>{siteDescription}</p>
        </div>
        <nav aria-label="More">
          <Button needsServer icon={PartyPopper} href="party?start">
            Start a party
          </Button>
          <Button needsServer icon={LogIn} href="party?join">
            Join
          </Button>
          <Button needsServer icon={Library} href="park/library">
            <span>Map library</span>
          </Button>
          <Button icon={Boxes} href="studio">
            <span>Exhibit studio</span>
          </Button>
          <Button icon={Settings} href="settings">
            <span>Settings</span>
          </Button>
        </nav>
      </header>
      <ul>
        {games.map((game) => (
          <Card key={game.id} {...game} />
        ))}
      </ul>
    </main>
  );
}
