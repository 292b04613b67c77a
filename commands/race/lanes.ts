export const LANES = [0, 1, 2] as const;

export type Lane = (typeof LANES)[number];
export type PerLane<Value> = [Value, Value, Value];

export function perLane<Value>(make: (lane: Lane) => Value): PerLane<Value> {
  return [make(0), make(1), make(2)];
}

export function parseLane(text: string | undefined): Lane | undefined {
  return LANES.find((lane) => String(lane) === text);
}

export function total([first, second, third]: PerLane<number>): number {
  return first + second + third;
}

/** From first to last. Ties are settled by lot, since lane order would favour the first lane. */
export function inOrder(metres: PerLane<number>, lots: PerLane<number>): PerLane<Lane> {
  return perLane((lane) => lane).sort((a, b) => metres[b] - metres[a] || lots[a] - lots[b]);
}
