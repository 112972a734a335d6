export interface Wifi {
  readonly name: string;
  /** Empty for an open network. */
  readonly password: string;
}

/** What a phone's camera takes as an offer to join a network. */
export function wifiCode({ name, password }: Wifi): string {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');
  return `WIFI:T:${password ? 'WPA' : 'nopass'};S:${escaped(name)};${password ? `P:${escaped(password)};` : ''};`;
}
