import { type DataOption, withExistingStore } from '../stored.ts';

export async function run({ data }: DataOption): Promise<void> {
  await withExistingStore(data, async ({ signIns, settings }) => {
    await signIns.forgetPassphrase();
    const link = `${(await settings.get('address-served')) ?? 'http://localhost:1901'}/setup/${await signIns.offerSetup()}`;
    console.error(
      'The passphrase is forgotten and everyone is signed out. If Topboard is running, set a new one at this link; if not, start it and use the link that it prints.',
    );
    console.log(link);
  });
}
