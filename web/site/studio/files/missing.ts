// Files that are given on their own, to complete a model that was given before.
import { reasonOf } from '#web/shell/loading.ts';

import type { GivenFile } from './given.ts';

/** Whether any of these refusals or omissions would be mended by another file. */
export const lacksFiles = (sentences: string[]): boolean =>
  sentences.some((sentence) =>
    /(?<!its end) is missing|[Bb]ring it with the model|Put it with the model/.test(sentence),
  );

/** As why_no_model() in other_formats.cpp ends, when the files are of no other kind that it knows. */
export const foundNoModel = (error: unknown): boolean => reasonOf(error).includes('A model is a .glb file');

/** A file that is given again replaces the earlier one. */
export function joined(earlier: GivenFile[], added: GivenFile[]): GivenFile[] {
  return [...new Map([...earlier, ...added].map((given) => [given.path, given])).values()];
}
