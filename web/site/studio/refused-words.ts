// The refused words of each draft, which must outlast their fields: picking another part takes those off the page.
import type { Outline } from '#wasm/exhibit_studio.js';
import type { RefusedTexts } from '#web/shell/editor/refused-texts.tsx';

/** Whose fields they are: a part by its name, a group by its id, or the page. */
export type Subject = `part ${string}` | `group ${string}` | 'page';

export class RefusedWords {
  readonly #bySubject = new Map<Subject, RefusedTexts>();

  of(subject: Subject): RefusedTexts {
    const texts = this.#bySubject.get(subject) ?? (new Map() as RefusedTexts);
    this.#bySubject.set(subject, texts);
    return texts;
  }

  /** Such as "Summary of Lid". Those of a part or a group that has gone are left out. */
  places({ parts, groups }: Outline): string[] {
    const placesOf = (subject: Subject, owner: string): string[] =>
      [...(this.#bySubject.get(subject)?.keys() ?? [])].map((field) => `${field} of ${owner}`);
    return [
      ...placesOf('page', 'the page'),
      ...groups.flatMap(({ id, label }) => placesOf(`group ${id}`, label)),
      ...parts.flatMap(({ name, label }) => placesOf(`part ${name}`, label)),
    ];
  }
}
