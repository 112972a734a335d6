/** As short as it can be typed. With a port, a browser would not guess HTTPS. */
export function asTyped(address: string): string {
  return address.replace(/^http:\/\/|^https:\/\/(?!.*:\d)/, '');
}
