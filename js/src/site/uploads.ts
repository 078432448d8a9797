// Files that are dropped or picked. One in a folder is named by its path, as marking needs.

export type Named = [name: string, file: File];

export const picked = (input: HTMLInputElement): Named[] =>
  [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

/** Stops one file past `most`. */
export async function dropped(transfer: DataTransfer, most: number): Promise<Named[]> {
  // The browser empties the transfer at the first await.
  const items = [...transfer.items].map(
    (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const,
  );
  const found: Named[] = [];
  const walk = async (entry: FileSystemEntry): Promise<void> => {
    if (found.length > most) return;
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push([entry.fullPath.slice(1), file]);
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (!batch.length) return;
      for (const inner of batch) await walk(inner);
    }
  };
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await walk(entry);
    else if (file) found.push([file.name, file]);
  }
  return found.sort(([one], [other]) => (one < other ? -1 : Number(one > other)));
}
