import { type Message, say } from '../words/message.ts';
import { type Box, columns, rows } from './box.ts';
import type { PrintedLink, Snapshot } from './document.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';
import { asTyped } from './typed-address.ts';

/** A private QR code with its short code beside it, since the address may change and the code will not. */
export function drawLinkPanel(
  sheets: Sheets,
  box: Box,
  { address, hallAddress }: Snapshot,
  link: PrintedLink,
  purpose: Message,
): void {
  const [qr, words] = columns(box, [Math.min(box.height, box.width * 0.46), 'rest'], 9);
  const [title, how, code, offline] = rows(words, ['rest', 'rest', 20, hallAddress ? 'rest' : 0]);
  if (address) sheets.qr(link.url, qr);
  sheets.text(purpose, title, { size: 9, face: 'bold' });
  const where = address
    ? say('Scan, or go to {address} and type this code:', { address: `${asTyped(address)}/go` })
    : say('On the tournament’s site, choose “{link}” and type:', { link: say('Enter a code') });
  sheets.text(where, how, { size: 8, ink: INK.soft });
  sheets.text(link.code, code, { size: 14, face: 'bold' });
  if (hallAddress)
    sheets.text(
      say('No internet? Use the room’s Wi-Fi: {address}', { address: `${asTyped(hallAddress)}/go` }),
      offline,
      {
        size: 8,
        ink: INK.soft,
      },
    );
}
