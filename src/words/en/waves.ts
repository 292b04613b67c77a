export const wavesWords = {
  title: '🌊 Waves',
  description: 'Surf, for the landlocked',
  question: 'How many waves would you like to ride?',
  formHint: 'From 1 to 2000',
  forecasts: [
    { upTo: 1, text: 'Just the one. Make it count.' },
    { upTo: 10, text: 'A gentle paddle.' },
    { upTo: 100, text: "Surf's up!" },
    { upTo: 1000, text: 'Hold on to your wool.' },
    { upTo: Infinity, text: 'The coastguard has been told.' },
  ],
};
