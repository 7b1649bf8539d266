// What a party's page and its server say to each other. docs/party-protocol.md describes each message.

/** As in src/server/parties/protocol.h. */
export const protocolVersion = 2;

/** The first byte of every message. */
export const channels = { party: 0, match: 1, snapshot: 2, level: 3 } as const;

export interface PartyLevel {
  id: string;
  title: string;
}

export interface PartyGame {
  id: string;
  name: string;
  blurb: string;
  page: string;
  isCooperative: boolean;
  takesOwnLevels: boolean;
  /** The game whose drafts and published maps it takes, or empty. */
  library: string;
  levels: PartyLevel[];
  /** What the leader chooses besides the level, if anything. The first is the default. */
  options: PartyLevel[];
  optionsLabel: string;
}

export interface Member {
  id: number;
  name: string;
  colour: string;
  isHere: boolean;
  points: number;
  rank: number;
  /** In the latest round. The place is 0 for someone who did not finish. */
  placing?: { place: number; points: number; text: string };
}

export interface Entrant {
  id: number;
  isReady: boolean;
  hasFinished: boolean;
  text: string;
}

export type Phase = 'loading' | 'countdown' | 'playing';

export interface Welcome {
  type: 'welcome';
  you: number;
  games: PartyGame[];
  emotes: string[];
  maxLevelBytes: number;
}

export interface PartyState {
  type: 'state';
  leader: number;
  isLocked: boolean;
  /** With the most points first. */
  members: Member[];
  /** These three are of the latest round, and are empty before the first. */
  game: string;
  level: string;
  title: string;
  /** While one is being played. Its entrants are in the order of their results. */
  round?: { number: number; page: string; phase: Phase; entrants: Entrant[] };
}

export interface Emote {
  type: 'emote';
  member: number;
  emote: string;
}

export type Report =
  Welcome | PartyState | Emote | { type: 'clock'; seconds: number } | { type: 'refusal'; reason: string };

export type Command =
  | { type: 'fetchLevel' | 'leave' | 'endRound' | 'rematch' | 'clearScores' }
  | { type: 'ready'; round: number }
  | { type: 'emote'; index: number }
  | { type: 'start'; game: string; level: string; option?: string }
  | { type: 'startOwn'; game: string; title: string; option?: string }
  | { type: 'lock'; isLocked: boolean }
  | { type: 'remove' | 'handOver'; member: number };
