import type { PublicPlayer } from '../../tournament/player.ts';
import { say } from '../../words/message.ts';
import { type Box, columns, inset, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { drawCutSheets } from '../imposition.ts';
import { drawLinkPanel } from '../link-panel.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

export const BADGES: PrintDocument = {
  id: 'badges',
  name: say('Badges'),
  description: say(
    'The name and club are on the front. The player’s private QR code is on the back: fold it behind, or tear it off.',
  ),
  round: 'none',
  addressed: true,
  options: [],
  draw(sheets, snapshot) {
    const players = snapshot.view.tournament.players
      .filter(({ status }) => status === 'registered')
      .sort((a, b) => sheets.language.compare(a.name, b.name));
    const badges = players.length > 0 ? players : [null, null, null, null];
    drawCutSheets(sheets, { across: 1, down: 4, page: 'portrait' }, badges, (player, box) =>
      drawBadge(sheets, box, snapshot, player),
    );
  },
};

function drawBadge(sheets: Sheets, box: Box, snapshot: Snapshot, player: PublicPlayer | null): void {
  const [front, back] = columns(box, ['rest', 'rest'], 36);
  const [head, name, club] = rows(front, [30, 'rest', 20]);
  const [logo, event] = columns(head, [snapshot.logo ? 36 : 0, 'rest']);
  const fold = box.x + box.width / 2;
  sheets.line(fold, box.y, fold, box.y + box.height, { dashed: true, weight: 0.4 });
  if (snapshot.logo) sheets.surface.image(snapshot.logo, inset(logo, 2));
  sheets.text(snapshot.view.tournament.name, event, {
    size: 11,
    face: 'bold',
    ink: INK.soft,
    align: 'centre',
  });
  sheets.underline(head, { weight: 1.2, ink: INK.black });
  if (!player) return;
  sheets.text(player.name, inset(name, 0, 6), { size: 30, face: 'title', align: 'centre' });
  sheets.text(player.club, club, { size: 12, ink: INK.soft, align: 'centre' });
  const link = snapshot.playerLinks.get(player.id);
  if (link)
    drawLinkPanel(
      sheets,
      inset(back, 0, (back.height - 104) / 2),
      snapshot,
      link,
      say('{player}’s own page. Keep this side private.', { player: player.name }),
    );
}
