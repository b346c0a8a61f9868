/** A name with whatever could not be part of a file's replaced. */
export const asFileName = (name: string): string => name.replace(/[\p{Cc}/\\:*?"<>|]+|^\.+/gu, '_');

/** Hands the user a file. */
export function download(name: string, content: Uint8Array | string | Blob): void {
  const link = document.createElement('a');
  link.download = asFileName(name);
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.click();
  URL.revokeObjectURL(link.href);
}
