import type { Document } from '@gltf-transform/core';
import { KHRXMP } from '@gltf-transform/extensions';
import type { Copy } from './copier.ts';

const XMP = KHRXMP.EXTENSION_NAME;

/** Carries over what models say of their authors and licences: copyright lines, the asset's `extras` and XMP packets. */
export function keepCredits(target: Document, sources: Document[], copy: Copy): void {
  const [root, roots] = [target.getRoot(), sources.map((source) => source.getRoot())];
  const copyrights = new Set(roots.flatMap((each) => each.getAsset().copyright ?? []));
  if (copyrights.size > 0) root.getAsset().copyright = [...copyrights].join('; ');

  const allExtras = roots.flatMap((each) => each.getAsset().extras ?? []);
  const extras = [...new Map(allExtras.map((each) => [JSON.stringify(each), each])).values()];
  if (extras.length > 0) root.getAsset().extras = extras.length > 1 ? { sources: extras } : extras[0];

  // Every packet is listed in the file, but the file as a whole can point to only one.
  const extensions = roots.flatMap((each) => each.listExtensionsUsed()).filter((each) => each.extensionName === XMP);
  for (const packet of extensions.flatMap((extension) => extension.listProperties())) copy(packet);
  const packets = new Set(roots.flatMap((each) => each.getExtension(XMP) ?? []).map(copy));
  if (packets.size === 1) root.setExtension(XMP, [...packets][0]);
}
