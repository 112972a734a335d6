/** Only to such a host may a secret travel unencrypted. */
export function isThisComputer(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);
}
