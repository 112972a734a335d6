import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

interface Adapter {
  readonly name: string;
  readonly ip: string;
  /** Made by a virtual machine, a container or a VPN, where no phone in the room can reach. */
  readonly virtual: boolean;
}

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>;

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|awdl|llw)|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|bluetooth/i;
// VirtualBox, VMware, Hyper-V, Parallels and Docker. Windows may call their adapters plain "Ethernet 2".
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:00:00:00:00:00)/i;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)|wireless/i;
const PRIVATE_IP = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** The likeliest to reach the room's phones first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  const merit = ({ name, ip, virtual }: Adapter): number =>
    (virtual ? 0 : 8) +
    (ip.startsWith('169.254.') ? 0 : 4) +
    (PRIVATE_IP.test(ip) ? 2 : 0) +
    (WIRELESS_NAME.test(name) ? 1 : 0);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({
          name,
          ip: address,
          virtual: VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
        })),
    )
    .sort((a, b) => merit(b) - merit(a));
}

export function isLoopback(address: string): boolean {
  return /^http:\/\/(localhost|127\.|\[::1\])/.test(address);
}

/** The address by which phones reach this server. It is worked out afresh, since laptops change networks. */
export class PhoneAddress {
  port = 0;
  /** The address that the director prefers, used while this laptop has it. */
  chosenIp: string | null = null;
  readonly #host: string;
  readonly #publicUrl: string | null;

  constructor(host: string, publicUrl: string | null) {
    this.#host = host;
    this.#publicUrl = publicUrl;
  }

  get #listensEverywhere(): boolean {
    return this.#host === '0.0.0.0' || this.#host === '::';
  }

  adapters(): Adapter[] {
    return this.#listensEverywhere ? rankAdapters(networkInterfaces()) : [];
  }

  /** With no slash at the end. */
  current(): string {
    const adapters = this.adapters();
    const adapter = adapters.find(({ ip }) => ip === this.chosenIp) ?? adapters[0];
    return this.#publicUrl ?? (adapter ? this.#urlOf(adapter.ip) : this.onThisLaptop());
  }

  onThisLaptop(): string {
    return this.#urlOf(this.#listensEverywhere ? 'localhost' : this.#host);
  }

  reachesPhones(): boolean {
    return !isLoopback(this.current());
  }

  #urlOf(host: string): string {
    return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${this.port}`).origin;
  }
}
