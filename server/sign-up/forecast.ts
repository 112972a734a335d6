import { formatStart } from '../../tournament/clock/start-time.ts';
import { findRound } from '../../tournament/lookup.ts';
import type { Forecast, Paper } from '../../tournament/sign-up/forecast.ts';
import { forecastOf, paperFor } from '../../tournament/sign-up/forecast.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Words } from '../../words/message.ts';

export interface ShownForecast {
  readonly forecast: readonly (Forecast & Paper & { readonly starts: Words })[];
}

export function shownForecast(tournament: Tournament): ShownForecast['forecast'] {
  return forecastOf(tournament).map((forecast) => ({
    ...forecast,
    ...paperFor(forecast),
    starts: formatStart(findRound(tournament, forecast.round)?.startsAt ?? ''),
  }));
}
