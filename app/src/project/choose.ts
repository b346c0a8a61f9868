import { isClutter } from '#kit';

async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  if (isClutter(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: [string, File][] = [];
  for (;;) {
    // A reader hands out a folder in batches.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** The dropped files by path, those in dropped folders included. */
export async function droppedFiles({ items }: DataTransfer): Promise<Map<string, File>> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [[file.name, file] as [string, File]] : [];
  });
  return new Map((await Promise.all(found)).flat());
}

/** The files of an `<input type="file">` by path. */
export const chosenFiles = (files: File[]): Map<string, File> =>
  new Map(
    files.map((file) => [file.webkitRelativePath || file.name, file] as const).filter(([path]) => !isClutter(path)),
  );
