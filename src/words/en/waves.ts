export const waves = {
  question: 'How many waves would you like to ride?',
  formHint: 'From 1 to 2000',
  /** For up to 1, 10, 100 and 1,000 waves, and for more. */
  forecasts: [
    'Just the one. Make it count.',
    'A gentle paddle.',
    "Surf's up!",
    'Hold on to your wool.',
    'The coastguard has been told.',
  ],
};
