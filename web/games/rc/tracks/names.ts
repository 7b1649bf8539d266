import type { Venue } from '../places.ts';

export const levels = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof levels)[number];

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const cupName = (venue: Venue): string => `${capitalised(venue)} Cup`;

/** From a place on the podium. */
export const metalOf = (place: number): string => ['gold', 'silver', 'bronze'][place - 1] ?? '';
