// Merges two sets of saves. Nothing is lost: where they conflict, one side is kept as a spare.
import { decodeSave, encodeSave } from '#web/shell/save-format.ts';
import { conflict, type GameSaves, type SaveKind } from '#web/shell/save-kind.ts';
import { nameBeside, originalName, spareName } from '#web/shell/spare-names.ts';

import type { Saves } from './saves-file.ts';
import { type Change, changesBetween } from './transfer.ts';

/** A save that this release does not know is carried as it is. */
const unknownKind: SaveKind = { names: /^(.*)$/s, label: (name) => name, describe: () => '' };

const isSummary = (name: string): boolean => /^\w+\.summary$/.test(name);

/** Starts from this browser's saves, which it never changes. */
export class Merge {
  readonly saves: Saves;
  /** Lines for the player: what is new or better, what conflicts and is kept as well, and what could not be read. */
  readonly gained: string[] = [];
  readonly keptBoth: string[] = [];
  readonly damaged: string[] = [];

  readonly #games: GameSaves[];
  readonly #mine: Saves;
  /** By name, then text. Each draft is compared with every other. */
  readonly #decoded = new Map<string, Map<string | undefined, unknown>>();

  constructor(games: GameSaves[], mine: Saves) {
    this.#games = games;
    this.#mine = mine;
    this.saves = new Map(mine);
  }

  /** `isOlderHere` tells whether theirs is known to be a later form of this browser's, which it may then replace. */
  takeIn(theirs: Saves, damagedNames: string[], isOlderHere: (name: string) => boolean = () => false): void {
    this.damaged.push(...damagedNames.map((name) => this.#kindOf(name).label));
    for (const [name, text] of theirs) if (!isSummary(name)) this.#take(name, text, isOlderHere(name));
    for (const saves of this.#games) {
      const name = `${saves.game}.summary`;
      const text = theirs.get(name);
      // One that cannot be worked out from the saves is carried as it is.
      if (!saves.summarise && text !== undefined && !this.saves.has(name)) this.saves.set(name, text);
      this.#summarise(saves.game);
    }
  }

  /** Puts a spare to use, and keeps the save that it replaces as the spare. */
  swap(spare: string): void {
    const name = originalName(spare);
    const text = this.#dataIn(spare, this.saves.get(spare));
    if (name === undefined || typeof text !== 'string') return;
    const replaced = this.saves.get(name);
    this.saves.set(name, text);
    if (replaced === undefined) this.saves.delete(spare);
    else this.saves.set(spare, encodeSave(spare, replaced));
    this.#summarise(name.split('.')[0] ?? '');
  }

  changes(): Change[] {
    return changesBetween(this.#mine, this.saves);
  }

  /** Such as 'Rod: best lap, 21.40 s'. */
  lineFor(name: string, text = this.saves.get(name)): string {
    const original = originalName(name);
    if (original !== undefined) return this.lineFor(original, String(this.#dataIn(name, text)));
    const { label, describe } = this.#kindOf(name);
    if (text === undefined) return 'nothing';
    const words = describe(this.#dataIn(name, text)) ?? 'which cannot be read';
    return words === '' ? label : `${label}, ${words}`;
  }

  /** Undefined if it is empty, damaged or from a later release. */
  #dataIn(name: string, text: string | undefined): unknown {
    const known = this.#decoded.get(name) ?? new Map<string | undefined, unknown>();
    if (!known.has(text)) {
      const stored = decodeSave(name, text);
      this.#decoded.set(name, known.set(text, stored.state === 'found' ? stored.data : undefined));
    }
    return known.get(text);
  }

  #kindOf(name: string): {
    names: RegExp;
    label: string;
    isListed: boolean;
    describe: (data: unknown) => string | undefined;
    merge: (mine: unknown, theirs: unknown) => unknown;
  } {
    const kind = this.#games.flatMap(({ kinds }) => kinds).find(({ names }) => names.test(name)) ?? unknownKind;
    const id = kind.names.exec(name)?.[1] ?? '';
    return {
      names: kind.names,
      label: kind.label(id),
      isListed: kind.isListed ?? false,
      describe: (data) => (data === undefined ? undefined : kind.describe(data, id)),
      merge: (mine, theirs) => (mine === theirs ? mine : (kind.merge?.(mine, theirs, id) ?? conflict)),
    };
  }

  #take(name: string, text: string, isOlderHere: boolean): void {
    const { label, isListed, describe, merge } = this.#kindOf(name);
    const ownText = this.saves.get(name);
    const [mine, theirs] = [this.#dataIn(name, ownText), this.#dataIn(name, text)];
    const original = originalName(name);
    if (ownText === text) return;
    if (describe(theirs) === undefined) {
      this.damaged.push(label);
    } else if (original !== undefined) {
      this.#keepBeside(original, String(theirs));
    } else if (ownText === undefined) {
      if (!isListed || !this.#holds(name, text)) this.#gain(name, text);
    } else if (describe(mine) !== undefined) {
      const merged = merge(mine, theirs);
      if (merged === conflict && isOlderHere) this.#gain(name, text);
      else if (merged === conflict) this.#keepBeside(name, text);
      else if (merged !== mine) this.#gain(name, encodeSave(name, merged), describe(mine));
    } else if (isListed || decodeSave(name, ownText).state === 'fromLaterRelease') {
      this.#keepBeside(name, text);
    } else {
      this.#gain(name, text);
      this.#keepBeside(name, ownText);
    }
  }

  #gain(name: string, text: string, before = ''): void {
    const lineBefore = this.lineFor(name);
    this.saves.set(name, text);
    const line = this.lineFor(name);
    if (line === lineBefore) this.gained.push(`${this.#kindOf(name).label}, some that this release does not show`);
    else this.gained.push(line + (before && ` (was ${before})`));
  }

  /** Whether that save is here already: in use, as a spare, or under another name in its list. */
  #holds(name: string, text: string): boolean {
    const { names, isListed, describe, merge } = this.#kindOf(name);
    const theirs = this.#dataIn(name, text);
    return [...this.saves].some(([each, stored]) => {
      const isSpare = originalName(each) === name;
      if (!isSpare && !(isListed ? names.test(each) : each === name)) return false;
      const kept = isSpare ? String(this.#dataIn(each, stored)) : stored;
      const mine = this.#dataIn(isSpare ? name : each, kept);
      return (
        kept === text ||
        (describe(mine) !== undefined && describe(theirs) !== undefined && merge(mine, theirs) === mine)
      );
    });
  }

  #keepBeside(name: string, text: string): void {
    if (this.#holds(name, text)) return;
    const { isListed } = this.#kindOf(name);
    let place = isListed ? name : spareName(name);
    while (this.saves.has(place)) place = nameBeside(place);
    this.saves.set(place, isListed ? text : encodeSave(place, text));
    this.keptBoth.push(this.lineFor(place));
  }

  #summarise(game: string): void {
    const name = `${game}.summary`;
    const hasChanged = [...this.saves].some(
      ([each, text]) => each.startsWith(`${game}.`) && text !== this.#mine.get(each),
    );
    if (!hasChanged || decodeSave(name, this.saves.get(name)).state === 'fromLaterRelease') return;
    const summary = this.#games
      .find((saves) => saves.game === game)
      ?.summarise?.((each) => this.#dataIn(each, this.saves.get(each)));
    if (summary) this.saves.set(name, encodeSave(name, summary));
  }
}
