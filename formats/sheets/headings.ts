import { foldName } from '../../diplomacy/names.ts';
import { say } from '../../words/message.ts';

export const ROLE_NAMES = {
  ignored: say('Ignore'),
  name: say('Full name'),
  'first-name': say('First name'),
  'last-name': say('Last name'),
  email: say('E-mail'),
  club: say('Club'),
  'wdr-id': say('WDR id'),
  preferences: say('Power preferences'),
  paid: say('Paid'),
  'amount-paid': say('Amount paid'),
  'paid-by': say('Way of paying'),
  fee: say('Fee'),
  plans: say('Rounds to play'),
  language: say('Language of their mail'),
  answer: say('Answer to a question of yours'),
  newcomer: say('New to tournaments'),
  unranked: say('Unranked'),
  team: say('Team'),
  handicap: say('Handicap'),
  adjustment: say('Bonuses and penalties'),
  tag: say('The player’s id in this sheet'),
  homonym: say('Number that tells namesakes apart'),
  round: say('Round'),
  board: say('Board'),
  power: say('Power'),
  centres: say('Final centres'),
  year: say('Final year'),
  'year-count': say('Centres in the heading’s year'),
  eliminated: say('Year eliminated'),
  outcome: say('Win or draw'),
  'draw-size': say('Size of the draw'),
  status: say('Status of the game or player'),
  score: say('Score, to compare with ours'),
  'from-year': say('A replacement’s first year'),
  credit: say('Credit for a replacement'),
  override: say('Score set by the director'),
  reason: say('The reason for the score'),
  variant: say('Variant'),
  'paired-with': say('Second country'),
  scoring: say('Scoring system'),
  multiplier: say('Multiplier'),
  'side-game': say('Side game'),
  decides: say('Places that the top board decides'),
  selection: say('How the top board’s powers were chosen'),
  seed: say('Seed on the top board'),
  pick: say('Pick on the top board'),
} as const;

/** What a column holds. */
export type Role = keyof typeof ROLE_NAMES;

/** The roles that a list of players can use. The others need boards. */
export const PERSONAL_ROLES: readonly Role[] = [
  'name',
  'first-name',
  'last-name',
  'email',
  'club',
  'wdr-id',
  'preferences',
  'paid',
  'amount-paid',
  'paid-by',
  'fee',
  'plans',
  'language',
  'answer',
  'newcomer',
  'unranked',
  'team',
  'handicap',
  'adjustment',
  'tag',
  'homonym',
  'status',
];

export interface Meaning {
  readonly role: Role;
  /** The heading is one of our words, and not a question that merely holds one. */
  readonly exact: boolean;
}

// In English, French, German, Italian and Spanish, without case or accents.
const WORDS: Readonly<Partial<Record<Role, string>>> = {
  'first-name':
    'first ?names?|first|given names?|forenames?|christian name|prenoms?|vornamen?|nombre de pila',
  'last-name': 'last ?name|last|family name|surname|nom de famille|nachname|familienname|cognome|apellidos?',
  name: 'names?|full ?name|player name|players?|participants?|entrants?|attendees?|noms?|nom complet|joueurs?|joueuse|spieler(in)?|spielername|teilnehmer(in)?|nome|nominativo|giocator[ei]|nombre|nombre completo|jugador(es|a)?|participante',
  email:
    'e? ?mails?|e? ?mail ?(address|adresse)|courriel|mel|adresse (e? ?mail|electronique)|posta elettronica|correo( electronico)?',
  club: 'club|home club|association|verein|circolo|asociacion',
  'wdr-id': 'wdr( id| url| number)?',
  preferences:
    '((power|country) )?(preferences?|prefs?|wish(es)?)( \\d)?|(preferred|favou?rite) (powers?|countr(y|ies))|(\\d(st|nd|rd|th)|first|second|third) (choice|preference)|(choice|choix) \\d|praferenzen|preferenze|preferencias',
  paid: '((entry )?fees? |has |amount |date )?paid( on| date)?|payment( received| status| made| date)?|payee?|paiement|reglement|bezahlt|zahlung|pagato|pagado',
  newcomer: 'newcomer|novice|beginner|first tournament|debutant|neuling',
  unranked: 'unranked|non classe|hors classement',
  team: 'team( name)?|equipe|mannschaft|squadra|equipo',
  handicap: 'handicap',
  adjustment: 'adjustments?|ajustements?',
  tag: 'player id|id (du )?joueur',
  homonym: 'homonyme?',
  round: 'round( no| number)?|session|rd|rnd|ronde|tour|manche|runde|turno|ronda',
  board:
    '(board|tables?|game)( no| number| name)?|bd|partie|plateau|brett|tisch|tavolo|partita|mesa|tablero|partida',
  power:
    '(great )?power|country|nation|side|puissance|pays|(gross)?macht|land|potenza|nazione|paese|potencia|pais',
  centres:
    '(final )?(supply )?(centres?|centers?|scs?|dots)( count)?|(nb|no|number|nombre)( of| de)? (centres?|centers?|scs?)|(final|end) count|count|(versorgungs)?zentren|vzs?|centri|centros',
  year: '(final |last |end )?(game )?year|year solo|annee( finale| de fin)?|(end|spiel)?jahr|anno( finale)?|ano( final)?',
  eliminated:
    '((year|yr|date|when)( of)? )?(eliminated|elimination|elim|(knocked )?out|died|death)( in| year| yr| date)?|annee (de?)? ?elimination|eliminee?( en)?|ausgeschieden( im jahr)?|eliminat?d?o',
  outcome: 'result|outcome|resultat|ergebnis|risultato|resultado',
  'draw-size': '(in )?draw( size)?|nulle',
  status: '(game )?status|game state|state|ending|statut|etat',
  score: '(game |final )?(score|points|pts)|punkte|punti|punteggio|puntos',
  'from-year': 'from year',
  credit: 'credit',
  override: 'override',
  reason: 'override reason',
  variant: 'board variant',
  'paired-with': 'paired with',
  scoring: 'board scoring',
  multiplier: 'board multiplier',
  'side-game': 'side game',
  decides: 'top board decides',
  selection: 'top board selection',
  seed: 'top board seed',
  pick: 'top board pick',
};

/** A sign-up form's questions are searched for these, in this order. */
const ASKED_FOR: readonly Role[] = ['email', 'wdr-id', 'club', 'first-name', 'last-name', 'name'];

/** "Team name" and "Emergency contact's name" are not the player's. */
const SOMEONE_ELSE =
  /\b(team|equipe|user|username|nick|nickname|badge|backstabbr|discord|partner|emergency|guardian|parent|id|list|liste|apart|avoid|rounds?|time|tournament|event|buyer|purchaser)\b/;
/** These turn a question round, or ask something else of the same thing. */
const CONTRARY = /\b(not|pas|nicht|avoid|least|to be|order|rank)\b/;
/** Questions that hold none of our words, or too many. */
const QUESTIONS: readonly (readonly [Role, RegExp])[] = [
  ['paid', /\b(paid|paye|regle|bezahlt|pagato|pagado)\b/],
  [
    'preferences',
    /^(?=.*\b(powers?|puissances?|countr(y|ies))\b).*\b(prefer\w*|favou?rites?|wish\w*|(like|want) to play)\b/,
  ],
  ['newcomer', /\b(your first( \w+)? tournament|votre premier tournoi)\b/],
  ['eliminated', /\b(elimination|eliminated)\b/],
];
const BOTH_NAMES =
  /\b(first (name )?(and )?(last|sur) ?name|name and surname|nom (et )?prenom|prenom (et )?nom|vor(name)? (und )?nachname|nome (e )?cognome|nombre (y )?apellidos?)\b/;

const patterns = (wrap: (words: string) => string): Map<string, RegExp> =>
  new Map(Object.entries(WORDS).map(([role, words]) => [role, new RegExp(wrap(words))]));
const WHOLE = patterns((words) => `^(${words})$`);
const WITHIN = patterns(
  (words) => `\\b(${words.replace(/\|(first|last|players\?|participants\?)(?=\|)/g, '')})\\b`,
);

export function isRole(text: string): text is Role {
  return Object.hasOwn(ROLE_NAMES, text);
}

export function meaningOf(heading: string): Meaning | null {
  if (heading.includes('@') || heading.length > 200) return null;
  const words = foldName(heading)
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
  if (yearIn(words) !== null) return { role: 'year-count', exact: true };
  if (BOTH_NAMES.test(words)) return { role: 'name', exact: true };
  const exact = Object.keys(WORDS)
    .filter(isRole)
    .find((role) => WHOLE.get(role)?.test(words));
  if (exact) return { role: exact, exact: true };
  const [question] = QUESTIONS.find(([, pattern]) => pattern.test(words)) ?? [];
  if (question) return CONTRARY.test(words) ? null : { role: question, exact: false };
  const asked =
    ASKED_FOR.find((role) => WITHIN.get(role)?.test(words)) ??
    (/\b(appelez|heisst|heissen|chiami|llamas?|who are you)\b/.test(words) ? 'name' : null);
  const isAnothers = SOMEONE_ELSE.test(words) || (asked !== 'club' && /\bwith\b/.test(words));
  return asked && (asked === 'wdr-id' || !isAnothers) ? { role: asked, exact: false } : null;
}

/** The number in a heading such as "1905", "W1905", "SCs 1905", "05" or "CT_05". */
export function yearIn(heading: string): number | null {
  const [, year] =
    /^(?:[wf]|fall|winter|ct|scs?|centres|centers)?[ _]?['’]?([12]\d{3}|\d\d?)(?:[. ]0)?(?: ?(?:scs?|centres|centers))?$/i.exec(
      heading.trim(),
    ) ?? [];
  return year === undefined ? null : Number(year);
}
