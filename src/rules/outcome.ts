export interface Outcome {
  won: boolean;
  points: number;
  /** The figure that is compared with par: guesses taken, dollars overpaid, and so on. */
  result?: number;
  gaveUp?: boolean;
}

export interface Par {
  result: number;
  better: 'lower' | 'higher';
}
