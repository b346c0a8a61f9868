/** Hands the user a file. Whatever in `name` could not be part of a file's name is replaced. */
export function download(name: string, content: Uint8Array | string | Blob): void {
  const link = document.createElement('a');
  link.download = name.replace(/[\p{Cc}/\\:*?"<>|]+|^\.+/gu, '_');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.click();
  URL.revokeObjectURL(link.href);
}
