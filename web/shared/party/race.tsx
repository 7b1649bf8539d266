// What the pages of Park's and Rod's races share: the link to the party, and the names over the other cars.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { frames } from '#web/shell/frames.ts';

import type { Party } from './party.ts';

/** What each racing game's module exports as Race. */
interface Race {
  receive(bytes: Uint8Array): boolean;
  takeOutgoing(): Uint8Array[];
}

interface NameTag {
  member: number;
  /** From -1 to 1, with y up. */
  screen: { x: number; y: number };
  isWatched: boolean;
}

/** Call it once the game runs, so that each frame's pose is sent in that frame. */
export function joinRace(party: Party, race: Race): void {
  const flush = (): void => {
    party.sendToMatch(race.takeOutgoing());
  };
  frames.subscribe(flush);
  party.join({
    onMessage(bytes) {
      const isRead = race.receive(bytes);
      flush();
      return isRead;
    },
  });
}

export function NameTags({ party, game }: { party: Party; game: { nameTags(): NameTag[] } }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const elements = new Map<number, HTMLElement>();
    return frames.subscribe(() => {
      const tags = game.nameTags();
      for (const [id, element] of elements) element.hidden = !tags.some(({ member }) => member === id);
      for (const { member: id, screen, isWatched } of tags) {
        const member = party.view.value?.membersById.get(id);
        const element = member && (elements.get(id) ?? layer.current?.appendChild(document.createElement('bdi')));
        if (!element) continue;
        if (!elements.has(id)) {
          elements.set(id, element);
          element.textContent = member.name;
          element.style.background = member.colour;
        }
        element.toggleAttribute('data-watched', isWatched);
        element.style.transform = `translate(${String(50 + 50 * screen.x)}cqw, ${String(50 - 50 * screen.y)}cqh)`;
      }
    });
  }, [party, game]);
  return <div ref={layer} class="name-tags" aria-hidden="true" />;
}
