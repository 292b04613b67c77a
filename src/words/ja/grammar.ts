import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('ja');

export const points = (count: number): string => plural(count, { other: '#点' });
export const times = (count: number): string => plural(count, { other: '#回' });
export const people = (count: number): string => plural(count, { other: '#人' });
export const days = (count: number): string => plural(count, { other: '#日' });
export const nth = (place: number): string => ordinal(place, { other: '#位' });
export const dollars = (amount: number): string => `$${figure(amount)}`;
