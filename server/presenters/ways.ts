// The ways to make whole boards, with the names that each asks something of.

import { playerName } from '../../tournament/lookup.ts';
import type { Round } from '../../tournament/round.ts';
import type { Sevens } from '../../tournament/seating/sevens.ts';
import { hasOffered } from '../../tournament/seating/sevens.ts';
import type { Favour } from '../../tournament/seating/volunteers.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import type { Choice } from '../rendering/tags.ts';
import { byName } from './choices.ts';

export interface ShownWay {
  readonly id: string;
  readonly sentence: Message;
  readonly who: Words;
  /** Empty unless its names are being changed. */
  readonly places: readonly {
    readonly name: string;
    readonly label: Message;
    readonly player: string;
    readonly choices: readonly Choice[];
  }[];
}

const ROLES: Readonly<Record<Favour, Message>> = {
  standbys: say('Comes in'),
  oneBoard: say('Plays only one board'),
  sitOut: say('Sits out'),
  twoBoards: say('Plays two boards'),
};

export function shownWays(
  tournament: Tournament,
  round: Round,
  { ways, volunteers }: Sevens,
  changing: string,
): ShownWay[] {
  const choicesFor = (favour: Favour): Choice[] =>
    byName(
      volunteers[favour].map((id) => ({
        id,
        name: playerName(tournament, id),
        offered: hasOffered(round, favour, id),
      })),
    )
      .sort((a, b) => Number(b.offered) - Number(a.offered))
      .map(({ id, name, offered }) => ({
        value: id,
        label: offered ? say('{name} (offered)', { name }) : name,
      }));
  return ways.map(({ id, sentence, who, people }) => ({
    id,
    sentence,
    who,
    places: (id === changing ? people : []).map(({ favour, player }, index) => ({
      name: `who.${id}.${index}`,
      label: ROLES[favour],
      player,
      choices: choicesFor(favour),
    })),
  }));
}
