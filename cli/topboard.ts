#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { asStorageFault } from '../db/storage-fault.ts';
import { ENCODINGS } from '../formats/encodings.ts';
import { PAPER_IDS } from '../print/paper.ts';
import { VERSION } from '../server/installation.ts';
import { Complaint } from './complaint.ts';
import { defaultDataFolder } from './data-folder.ts';

const program = new Command('topboard')
  .description('Runs face-to-face Diplomacy tournaments.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see how it is used.');

function dataOption(): Option {
  return new Option('--data <dir>', 'the data folder').default(defaultDataFolder());
}

function encodingOption(): Option {
  const names = ENCODINGS.map(({ value }) => value);
  return new Option('--encoding <name>', 'for a file that is not Unicode, in place of a guess').choices(
    names,
  );
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as http://192.168.1.20:1901.');
}

function commaList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

/** Each subcommand's code is loaded only when it runs, which keeps every one of them quick to start. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}

const LINES = 'a JSON Lines file, or - for standard input';

program
  .command('serve')
  .description('run the server')
  .addOption(dataOption())
  .option('--port <n>', 'the port to listen on', wholeNumber(0, 65535), 1901)
  .option('--host <address>', 'the address to listen on', '0.0.0.0')
  .option('--public-url <address>', 'where a tunnel or proxy offers this server', webAddress)
  .option('--trust-proxy <addresses>', 'believe these proxies about their visitors’ addresses', commaList)
  .action(lazily(() => import('./commands/serve.ts')));

program
  .command('reset-passphrase')
  .description('forget the director’s passphrase, and print a link for setting a new one')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/reset-passphrase.ts')));

program
  .command('import')
  .description('store a tournament')
  .argument('<files...>', 'a tournament file, a DipTV event with its games, or sheets of players or results')
  .addOption(encodingOption())
  .option('--replace', 'replace a tournament with the same slug, after making a backup')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/import.ts')));

program
  .command('export')
  .description('print a stored tournament as a tournament file')
  .argument('<slug>', 'the tournament, as in its address')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/export.ts')));

program
  .command('preview')
  .description('print what an import would read, storing nothing')
  .argument('<files...>', 'sheets, a tournament file, a DipTV event with its games, or a saved game')
  .addOption(encodingOption())
  .action(lazily(() => import('./commands/preview.ts')));

program
  .command('backup')
  .description('make a backup of everything, and print its path')
  .option('--out <file>', 'also copy it here')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/backup.ts')));

program
  .command('restore')
  .description('put everything back as it is in a backup; with no file, list the backups')
  .argument('[file]', 'a backup')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/restore.ts')));

program
  .command('pair')
  .description('on a web home: print a one-time code for a laptop')
  .argument('[slug]', 'the tournament that the laptop may take; without it, it may only add a new one')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/pair.ts')));

program
  .command('link')
  .description('on a laptop: send a tournament to a web home, or take it from there, as the code allows')
  .argument('<slug>', 'the tournament, as in its address')
  .requiredOption('--to <address>', 'the web home, such as https://diplomacy.example.org')
  .requiredOption('--code <code>', 'from “topboard pair” there, or from its director’s pages')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/link.ts')));

program
  .command('standings')
  .description('print the standings of a tournament file')
  .argument('<files...>', 'a tournament file, or whatever else import takes')
  .option('--json', 'print JSON instead of a table')
  .action(lazily(() => import('./commands/standings.ts')));

program
  .command('print')
  .description('write a document as a PDF')
  .argument('<document>', 'such as order-pads, score-sheets, board-call or standings')
  .requiredOption('--tournament <slug>', 'the tournament, as in its address')
  .option('--round <n>', 'the round', wholeNumber(1, 9999))
  .addOption(new Option('--paper <size>', 'by default, the usual one where you are').choices(PAPER_IDS))
  .option('--language <code>', 'such as en or fr; by default, the tournament’s, or else English')
  .option('--url <address>', 'the address for QR codes; by default, the one last served', webAddress)
  .option('--set <option=choice...>', 'a document’s own options, such as per-sheet=2')
  .requiredOption('--out <file>', 'where to write it')
  .addOption(dataOption())
  .action(lazily(() => import('./commands/print.ts')));

program
  .command('score')
  .description('score boards, one to a line')
  .argument('<file>', LINES)
  .requiredOption('--system <id>', 'a scoring system’s id, or all')
  .action(lazily(() => import('./commands/score.ts')));

program
  .command('seed')
  .description('seat rounds, one to a line')
  .argument('<file>', LINES)
  .action(lazily(() => import('./commands/seed.ts')));

program
  .command('adjudicate')
  .description('play orders, one game or position to a line')
  .argument('<file>', LINES)
  .action(lazily(() => import('./commands/adjudicate.ts')));

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  const explained = error instanceof Complaint ? error : asStorageFault(error);
  if (!explained) throw error;
  console.error(`topboard: ${explained.message}`);
  process.exitCode = 1;
}
