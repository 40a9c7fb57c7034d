import { messageOf } from '@plugboard/core';
import { writeNewDocument } from './rewrite.ts';
import { type Revision, Unconfirmed } from './source.ts';

interface SeriesStore {
  create(uid: string, text: string): Promise<{ key: string; undo(): Promise<unknown> }>;
  change(changed: NonNullable<Revision['changed']>): Promise<unknown>;
}

async function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([attempt]);
  return status === 'fulfilled';
}

/**
 * Saves a revision where each series has a document of its own. A split makes its new series first, and takes it back
 * only if the old one is certainly whole.
 */
export async function saveSeparately({ changed, created }: Revision, store: SeriesStore): Promise<string> {
  const made = created && (await store.create(created.uid, writeNewDocument(created.components, changed?.document)));
  try {
    if (changed) await store.change(changed);
  } catch (error) {
    if (!made) throw error;
    if (!(error instanceof Unconfirmed) && (await succeeds(made.undo()))) throw error;
    throw new Unconfirmed(
      `The following occurrences were saved as a new series, and may still be in the old one too. For the old one: ${messageOf(error)}`,
    );
  }
  return made?.key ?? '';
}
