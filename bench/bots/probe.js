// Loaded into each measured process, so that it reports on itself alone.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const peakMegabytes = process.resourceUsage().maxRSS / 2 ** 10;
  process.send({ cpuMs: (user + system) / 1000, peakMegabytes });
});
process.on('disconnect', () => process.exit());
process.channel.unref();
