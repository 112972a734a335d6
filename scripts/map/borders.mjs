// A line is a list of stops: a junction's name, or "longitude,latitude".
// One that ends at a coast runs a little past it.

const JUNCTIONS = parsePlaces(`
  cly-edi-lvp -4,56    edi-lvp-yor -2.05,55  lvp-wal-yor -1.8,52.7  lon-wal-yor -1.4,52.15
  bre-par-pic 0.4,48.8   bur-par-pic 3.4,48.7   bel-bur-pic 4.2,49.4   bel-bur-ruh 6,49.4
  bel-hol-ruh 6.1,50.9   hol-kie-ruh 7.4,51.9   kie-mun-ruh 9.5,50.9   bur-mun-ruh 7.4,49
  ber-kie-mun 11.2,51.1  ber-mun-sil 12.8,51.3  ber-pru-sil 15.1,52.2  pru-sil-war 18.4,52.3
  bre-gas-par -0.1,46.7  bur-gas-par 1.9,46.3   bur-gas-mar 3,45.2     gas-mar-spa 1.4,42.7
  bur-mar-swi 6.1,46.4   bur-mun-swi 7.3,47.5   mun-swi-tyr 9.6,47.5   pie-swi-tyr 9.7,46.3
  mar-pie-swi 6.8,45.9   pie-tyr-ven 10.4,45.7  pie-tus-ven 10.4,44.6  rom-tus-ven 12.4,43
  apu-rom-ven 13.5,42.3  apu-nap-rom 14.6,41.45  tri-tyr-ven 13.2,46.4  tri-tyr-vie 14.8,46.9
  boh-tyr-vie 14.5,48.5  boh-mun-tyr 13.2,48.7  boh-mun-sil 12.6,50.3  boh-gal-sil 17.6,50
  boh-gal-vie 17.4,49.3  bud-gal-vie 19,48.8    bud-tri-vie 16.8,46.5  gal-sil-war 19.2,50.4
  bud-ser-tri 19.6,45.1  bud-rum-ser 22.4,44.7  bud-gal-rum 25.2,47.3  gal-rum-ukr 26.6,48.1
  gal-ukr-war 24.2,50.8  mos-ukr-war 25.5,52.2  lvn-mos-war 25,53.6    lvn-pru-war 22.4,53.8
  lvn-mos-stp 29,57      mos-sev-ukr 35.5,51.4  rum-sev-ukr 28.8,47.3  bul-rum-ser 22.8,43.9
  bul-gre-ser 22.9,41.4  alb-gre-ser 21.3,40.9  alb-ser-tri 19.7,42.9  ank-con-smy 32.2,38.9
  ank-arm-smy 38.6,39.4  arm-smy-syr 39.8,37.9  fin-nwy-swe 21.5,68.1    fin-nwy-stp 29,68.5
  iri-mao-nao -11,50.2   eng-iri-mao -7.4,48.9  nth-nwg -0.5,60.8       hel-nth 4.9,55.5
`);

export const LAND_BORDERS = parseLines(`
  -4,59 -4.6,57.7 -4.4,56.8 cly-edi-lvp
  cly-edi-lvp -4.7,55.8 -5.4,55.55
  cly-edi-lvp -2.8,55.6 edi-lvp-yor
  edi-lvp-yor -0.8,55.4
  edi-lvp-yor -1.85,53.8 lvp-wal-yor
  lvp-wal-yor -2.9,52.8 -3.7,53.55
  lvp-wal-yor lon-wal-yor
  lon-wal-yor -0.4,52.5 0.7,53.15
  lon-wal-yor -1.8,51.4 -1.7,50.3
  -9.3,42 -8,42 -5.9,41.8 -6.1,40.3 -6.2,38.7 -6.9,36.8
  -1.9,43.7 -1.2,43 gas-mar-spa
  gas-mar-spa 2.5,42.4 3.6,42.4
  gas-mar-spa 1.8,44.1 bur-gas-mar
  bur-gas-mar 4.6,45.4 5.1,46.2 bur-mar-swi
  bur-gas-mar bur-gas-par
  bur-gas-par bre-gas-par
  bre-gas-par -1,46.3 -2,46.1
  bre-gas-par 0,47.8 bre-par-pic
  bre-par-pic -0.3,49.8
  bre-par-pic 2,48.7 bur-par-pic
  bur-par-pic 3.5,47.5 bur-gas-par
  bur-par-pic bel-bur-pic
  bel-bur-pic 2.7,50.1 1.1,50.5
  bel-bur-pic bel-bur-ruh
  bel-bur-ruh 6.2,50.1 bel-hol-ruh
  bel-hol-ruh 5,51.35 3,51.8
  bel-hol-ruh hol-kie-ruh
  hol-kie-ruh 7.7,52.9 7.4,54
  hol-kie-ruh 8.7,51.7 kie-mun-ruh
  kie-mun-ruh 8.8,49.7 bur-mun-ruh
  bel-bur-ruh bur-mun-ruh
  bur-mun-ruh 7.6,48.3 bur-mun-swi
  kie-mun-ruh ber-kie-mun
  ber-kie-mun 11.5,52.6 11.7,54.3
  8,54.6 9.3,54.55 10.5,54.55
  ber-kie-mun ber-mun-sil
  ber-mun-sil 14,51.6 ber-pru-sil
  ber-pru-sil 15,53.2 14.8,54.4
  ber-pru-sil 16.8,52.4 pru-sil-war
  pru-sil-war 20,53 lvn-pru-war
  lvn-pru-war 22.4,54.8 20.6,55.7
  lvn-pru-war lvn-mos-war
  lvn-mos-war 27.8,54.9 lvn-mos-stp
  lvn-mos-stp 27.4,58.2 26.8,59.8
  lvn-mos-stp 34,57.6 40,59.3 49,60.3 60,61.5 72,61
  lvn-mos-war mos-ukr-war
  mos-ukr-war 30.5,52.6 mos-sev-ukr
  mos-sev-ukr 41,51.6 47,49.8 54,49 62,47
  mos-sev-ukr 34.6,49.2 31.5,48.2 rum-sev-ukr
  rum-sev-ukr 28.7,46 30.2,45.2
  rum-sev-ukr gal-rum-ukr
  gal-rum-ukr 26.1,49.7 gal-ukr-war
  gal-ukr-war mos-ukr-war
  gal-ukr-war 21.8,50.6 gal-sil-war
  gal-sil-war 18.4,51.3 pru-sil-war
  gal-sil-war boh-gal-sil
  boh-gal-sil 15,50.8 boh-mun-sil
  boh-mun-sil ber-mun-sil
  boh-mun-sil 12.5,49.5 boh-mun-tyr
  boh-mun-tyr 12.3,47.8 mun-swi-tyr
  boh-mun-tyr boh-tyr-vie
  boh-tyr-vie 15.8,49 boh-gal-vie
  boh-gal-vie boh-gal-sil
  boh-gal-vie bud-gal-vie
  bud-gal-vie 22.5,48.8 bud-gal-rum
  bud-gal-vie 18.3,47.4 bud-tri-vie
  bud-gal-rum gal-rum-ukr
  bud-gal-rum 25.6,46 24.2,45.4 bud-rum-ser
  bud-rum-ser 21,44.9 bud-ser-tri
  bud-ser-tri 18.2,45.7 bud-tri-vie
  bud-tri-vie tri-tyr-vie
  tri-tyr-vie boh-tyr-vie
  tri-tyr-vie tri-tyr-ven
  tri-tyr-ven 13.4,45.4
  tri-tyr-ven 11.7,46.2 pie-tyr-ven
  pie-tyr-ven pie-swi-tyr
  pie-swi-tyr 10.1,46.9 mun-swi-tyr
  mun-swi-tyr 8.5,47.7 bur-mun-swi
  bur-mun-swi bur-mar-swi
  bur-mar-swi mar-pie-swi
  mar-pie-swi 8.3,46.1 pie-swi-tyr
  mar-pie-swi 6.7,44.7 7.3,43.3
  pie-tyr-ven pie-tus-ven
  pie-tus-ven 9.4,43.9
  pie-tus-ven 11.8,44 rom-tus-ven
  rom-tus-ven 10.7,41.9
  rom-tus-ven apu-rom-ven
  apu-rom-ven 14.7,43.1
  apu-rom-ven apu-nap-rom
  apu-nap-rom 13.2,40.4
  apu-nap-rom 15.6,40.8 17,40
  bud-ser-tri 19.3,44 alb-ser-tri
  alb-ser-tri 18.2,42.1
  alb-ser-tri 21,42.2 alb-gre-ser
  alb-gre-ser 20.8,40 19.7,39.3
  alb-gre-ser bul-gre-ser
  bul-gre-ser 23.7,41.2 24.2,40.4
  bul-gre-ser 22.6,42.7 bul-rum-ser
  bul-rum-ser bud-rum-ser
  bul-rum-ser 25,43.7 27,44.1 29,43.6
  28.5,42.1 26.7,41.9 26.1,40.5
  32,42 32.4,40.4 ank-con-smy
  ank-con-smy 29,38.6 26.3,39.05
  ank-con-smy 35.2,38.7 ank-arm-smy
  ank-arm-smy 38.6,41.4
  ank-arm-smy arm-smy-syr
  arm-smy-syr 37.4,37.4 35.6,36.5
  arm-smy-syr 44,37.2 52,36
  41,42.3 44,41.8 50,41
  10.8,58.7 12,60.2 12.6,63.2 15.6,65.8 18.4,67.5 fin-nwy-swe
  fin-nwy-swe 23.6,67.4 24.1,65.3
  fin-nwy-swe 25,68.3 27.2,69 fin-nwy-stp
  fin-nwy-stp 31.6,70.2
  fin-nwy-stp 29.8,66 31,62.8 27.4,60.1
  12.3,56.4 12.75,55.9 12.8,55.1
  33.5,32.2 36,31.5 42,30
  7,37.5 7.1,35.5 7.2,32
`);

export const SEA_BORDERS = parseLines(`
  -5,58.3 -16,64.3
  -19,65 -24,69 -30,74
  22,69.8 19,72.5 16,78
  -2.6,57.4 nth-nwg
  nth-nwg 6,61.6
  -4.6,55 -6.5,54.6
  -9.3,51.9 iri-mao-nao
  iri-mao-nao -18,49.2 -32,46
  iri-mao-nao eng-iri-mao
  eng-iri-mao -5.1,50.25
  eng-iri-mao -4.2,48.4
  0.8,51.2 1.8,51.3 3.2,50.9
  5.1,52.8 hel-nth
  hel-nth 8.8,55.9
  8.8,56.6 6.5,57.1 6.3,58.7
  16.3,58.1 19,58.3 22,57.1
  -5.7,36.5 -5.6,35.3
  -0.6,38.9 2.9,39.6
  2.9,39.6 6,39.9 8.9,40
  9.1,40.8 9.1,41.9
  9.2,42.5 11,43.1
  8.9,39.4 9.2,36.7
  10.8,36.7 13,37.7
  15.1,38 16,38.2
  18.1,40.2 20,40.4
  22.7,37 23.2,35.9 24,35.35
  25.9,35.15 27.8,35.8 29,37.1
  24.9,35.2 24.8,31
`);

/** A place inside each stretch of land that gets a name. The rest is impassable. */
export const LAND_SEEDS = parsePlaces(`
  alb 20.2,41.2 ank 34,40.3 apu 16.2,41 arm 42,39.7 bel 4.5,50.5 ber 13.3,52.6 boh 14.6,49.8 bre -2,48
  bud 21,47 bul 25,42.6 bur 5,47.5 cly -4.9,57 con 29.8,40 den 9.2,56 edi -3.3,56.9 fin 26,63
  gal 23,49.7 gas 0.3,44.6 gre 22,39.5 hol 6,52.2 kie 9.6,52.7 lon 0,51.8 lvn 25,56 lvp -2.7,54.4
  mar 4.6,44.4 mos 37,55 mun 10.5,49 naf 1,35.5 nap 15.6,40.4 nwy 9,61 par 2,47.6 pic 2,49.5
  pie 8.2,45.1 por -8,40 pru 18,53.5 rom 13,42 ruh 7.6,50.5 rum 27,45 ser 21,43.6 sev 38,49
  sil 16.5,51.5 smy 31,38 spa -3.5,40 stp 35,60 swe 15,60 syr 39,36 tri 17,45 tun 9,36
  tus 11.2,43.4 tyr 12,47 ukr 30,50 ven 11.5,45.2 vie 16.4,48 wal -3.5,52.2 war 21.5,52 yor -1,53.7
`);

export const SEA_SEEDS = parsePlaces(`
  adr 16,42.6 aeg 25,38.8 bal 17.5,55.6 bar 38,71 bla 34,43.3 bot 19.5,62 eas 30,35 eng -3,50
  hel 7,54.6 ion 19,37 iri -7,51 lyo 5.5,42 mao -10,46 nao -14,56 nth 2.5,56.5 nwg 2,66
  ska 9.5,58 tys 12,40 wes 4,38
`);

/** Land is added where armies cross a strait, and where a province is too thin to hold a unit. */
export const ADDED_LAND = parseLines(`
  9.4,56.2 10.8,56.1 11.9,56.05 13.1,56.15 13.2,55.6 12.4,55.4 12.1,54.85 10.9,54.8 9.4,54.9
  8.3,56.2 8.5,56.8 9.8,57 10.3,56.4
  26.2,40 26.6,40.8 28,41.3 29.6,41.15 30.2,40.5 28,40
  4.8,52.3 4.8,53 5.8,53.3 6.2,52.4
  10.2,43.9 10.1,43 10.8,42.2 11.8,41.4 13,40.7 14,40.2 15,39.6 15.8,39 16.4,39.8 13,43
  13.6,43.5 14.7,42.7 16.1,42.1 17.3,41.35 18.3,40.4 17,40.6 14,42
  -3,55.1 -4.4,54.85 -3.95,54.3 -3.6,53.65 -2.6,53.4
  -4.9,58.4 -5.9,57.8 -6.7,57.3 -6.6,56.1 -5.3,55.95 -4.5,57
  -4.6,53.2 -4.6,52.6 -5,52 -4,51.45 -4,51 -2.6,51.3 -3,53
  -3.9,56.6 -2.4,56.7 -2.2,55.9 -3.5,55.7
  -4.4,58.3 -3.1,58.2 -2.6,57.6 -4.4,57.3
  3.3,51.3 3.8,51.85 4.6,51.9 4.4,51.2
  -1.8,50.85 -1.4,50.55 -0.8,50.85
  -1.4,54.9 -0.2,54.4 0.3,53.5 -0.8,53.2
  16.9,43.3 16.9,42.9 17.9,42.65 18,43.1
  20.6,39.2 22.5,39.8 23.3,39.2 24.1,38.5 23.8,37.8 23,37.3 21.4,37.6 20.8,38.4
`);

/** Straits are widened where fleets pass and armies cannot. */
export const ADDED_SEA = parseLines(`
  -7,36.25 -4.5,36.35 -4.5,35.65 -7,35.6
  -6.8,55.55 -5.1,55.8 -4.9,55.4 -5.1,54.3 -5.6,54.3 -6.1,55
  0.7,50.6 1.3,51.2 2.5,51.2 2.1,50.8 1.6,50.45
  15.2,38.5 15.7,38.5 15.65,37.8 15.2,37.8
  8.5,41.45 9.8,41.5 9.8,41.1 8.5,41.05
  8,57.1 9.6,57.15 10.8,57.45 10.8,57.9 8,57.9
  36.2,45.6 36.9,45.6 36.9,44.9 36.2,44.9
`);

/** Drawn over the land where fleets pass through it: the Kiel Canal, the Sound and the Turkish Straits. */
export const WATERWAYS = parseLines(`
  8.7,53.9 9.6,54.05 10.4,54.5
  12.45,56.2 12.75,55.9 12.8,55.4
  26.05,40.1 26.9,40.6 28.3,40.9 29,41.35
`);

/** Where a fleet stands on each of two coasts. */
export const COASTS = parsePlaces(`
  spa/nc -5,43.1 spa/sc -1.9,37.75 stp/nc 42.4,65.4 stp/sc 30.6,59.5 bul/ec 27.35,42.95 bul/sc 25.1,41.2
`);

function parsePlace(text) {
  return text.split(',').map(Number);
}

function parsePlaces(text) {
  return new Map([...text.matchAll(/(\S+)\s+(\S+)/g)].map(([, name, place]) => [name, parsePlace(place)]));
}

function parseLines(text) {
  const lines = text.trim().split('\n');
  return lines.map((line) => line.match(/\S+/g).map((stop) => JUNCTIONS.get(stop) ?? parsePlace(stop)));
}
