export interface Outcome {
  won: boolean;
  points: number;
  /** The figure that is compared with par: guesses taken, dollars overpaid, and so on. */
  result?: number;
  /** Set by a game that belongs to a date. It counts for that day and extends a streak. */
  day?: number;
}

export interface Par {
  result: number;
  better: 'lower' | 'higher';
}
