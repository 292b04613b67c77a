import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { explore } from '../live/explore.ts';
import { openArcade } from '../support/arcade.ts';
import { dump } from '../support/databases.ts';
import { begin, labels } from '../support/playing.ts';
import { moderatorOf } from '../support/moderating.ts';

test.each(commands.filter(({ access }) => !access))(
  '/$name, and its every button, menu and form, is refused in private and changes nothing',
  async ({ name, game }) => {
    const arcade = await openArcade({ rateLimits: false });
    const { discord, server, channel, player, database, idle, pass } = arcade;
    const { set, doTo } = moderatorOf(server, discord.addPlayer());
    // With DMs closed, every game is played in the server.
    arcade.expectRefusals(50_007);
    player.dmsOpen = false;
    const forms = await explore(arcade, channel, () => player.command(channel, name));

    const anchor = await begin(player, channel, 'privacy');
    const drawn = [...channel.messages.values()]
      .filter((each) => each !== anchor)
      .flatMap(({ revisions }) => revisions);
    const byAction = <Control extends { customId?: string }>(controls: Control[]) => [
      ...new Map(controls.map((each) => [each.customId?.split(':', 2).join(), each])).values(),
    ];
    const buttons = byAction(
      drawn
        .flatMap((each) => each.buttons)
        .filter(({ customId, disabled }) => customId && !disabled),
    );
    const menus = byAction(drawn.flatMap((each) => each.menus));
    const ownForms = byAction(forms.filter(({ openedBy }) => openedBy.player === player));

    async function expectRefused(reason: string) {
      await pass(60_000);
      const before = await dump(database);
      const reactions = await Promise.all([
        player.command(channel, name),
        ...buttons.map((button) => player.press(anchor, button)),
        ...menus.map((menu) => player.choose(anchor, menu, menu.options[0]!.value)),
        ...ownForms.map((form) =>
          player.submit(
            form,
            form.fields.map(() => '5'),
          ),
        ),
      ]);
      await idle();
      for (const { message } of reactions)
        expect(message).toMatchObject({ privateTo: player, text: expect.stringContaining(reason) });
      expect(await dump(database)).toEqual(before);
      expect(labels(await begin(player, channel, 'privacy'))).toContain('Export');
    }

    await doTo(player, 'Bar');
    await expectRefused('barred');
    await doTo(player, 'Unbar');
    const open = server.addChannel();
    await set('channels', [open]);
    await expectRefused(`<#${open.id}>`);
    if (!game) return;
    await set('channels', []);
    await set('games', []);
    await expectRefused(`\`/${name}\` off`);
  },
);
