import { z } from 'zod';
import { STANDARD } from '../../diplomacy/standard.ts';
import { fullBoards, seatBoards } from '../../seeding/seat-boards.ts';
import { answerLines } from '../json-lines.ts';

const requestSchema = z.object({
  players: z.array(z.string()),
  history: z.array(z.array(z.record(z.string(), z.string().nullable()))).default([]),
  apart: z.array(z.tuple([z.string(), z.string()])).default([]),
  double: z.array(z.string()).default([]),
  roundsLeft: z.number().default(1),
  seed: z.number().default(1),
});

export async function run(file: string): Promise<void> {
  await answerLines(file, requestSchema, (request) => {
    const boards = fullBoards(request.players.length + request.double.length, STANDARD);
    return boards.ok ? seatBoards({ ...request, boards: boards.value }) : boards;
  });
}
