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
  newcomer: say('New to tournaments'),
  round: say('Round'),
  board: say('Board'),
  power: say('Power'),
  centres: say('Final centres'),
  year: say('Final year'),
  'year-count': say('Centres in the heading’s year'),
  eliminated: say('Year eliminated'),
  outcome: say('Win or draw'),
  status: say('In play or ended'),
} as const;

/** What a column holds. */
export type Role = keyof typeof ROLE_NAMES;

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
  preferences: '((power|country) )?(preferences?|prefs)|praferenzen|preferenze|preferencias',
  paid: '(fee |has )?paid|paye|bezahlt|pagato|pagado',
  newcomer: 'newcomer|novice|beginner|first tournament|debutant|neuling',
  round: 'round( no| number)?|session|rd|rnd|ronde|tour|manche|runde|turno|ronda',
  board:
    '(board|table|game)( no| number| name)?|bd|partie|plateau|brett|tisch|tavolo|partita|mesa|tablero|partida',
  power:
    '(great )?power|country|nation|side|puissance|pays|(gross)?macht|land|potenza|nazione|paese|potencia|pais',
  centres:
    '(final )?(supply )?(centres?|centers?|scs?|dots)( count)?|(final|end) count|count|(versorgungs)?zentren|vzs?|centri|centros',
  year: '(final |last |end )?(game )?year|annee( finale| de fin)?|(end|spiel)?jahr|anno( finale)?|ano( final)?',
  eliminated:
    '(year )?(eliminated|elim|out)( in| year)?|elimination( year)?|elimine|ausgeschieden|eliminat?d?o',
  outcome: 'result|outcome|resultat|ergebnis|risultato|resultado',
  status: '(game )?(status|state)|ending|statut|etat',
};

/** A sign-up form's questions are searched for these, in this order. */
const ASKED_FOR: readonly Role[] = ['email', 'wdr-id', 'club', 'first-name', 'last-name', 'name'];

/** "Team name" and "Emergency contact's name" are not the player's. */
const SOMEONE_ELSE =
  /\b(team|equipe|user|username|nick|nickname|badge|backstabbr|discord|partner|emergency|guardian|parent|id|list|liste|apart|avoid|rounds?|time|tournament|event)\b/;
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
  const asked =
    ASKED_FOR.find((role) => WITHIN.get(role)?.test(words)) ??
    (/\b(appelez|heisst|heissen|chiami|llamas?|who are you)\b/.test(words) ? 'name' : null);
  const isAnothers = SOMEONE_ELSE.test(words) || (asked !== 'club' && /\bwith\b/.test(words));
  return asked && (asked === 'wdr-id' || !isAnothers) ? { role: asked, exact: false } : null;
}

/** The year in a heading such as "1905", "W1905" or "SCs 1905". */
export function yearIn(heading: string): number | null {
  const year =
    /^(?:[wf]|fall|winter|scs?|centres|centers)? ?([12]\d{3})(?:[. ]0)?(?: ?(?:scs?|centres|centers))?$/i.exec(
      heading.trim(),
    )?.[1];
  return year === undefined ? null : Number(year);
}
