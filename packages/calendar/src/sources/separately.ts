import { messageOf } from '@plugboard/core';
import { newDocument } from './rewrite.ts';
import { type Revision, Unconfirmed } from './source.ts';

interface Store {
  create(uid: string, text: string): Promise<{ key: string; undo(): Promise<unknown> }>;
  change(changed: NonNullable<Revision['changed']>): Promise<unknown>;
}

/**
 * Saves a revision where each series has a document of its own. A split makes its new series first, and takes it back
 * only if the old one is certainly whole.
 */
export async function saveSeparately({ changed, created }: Revision, store: Store): Promise<string> {
  const made = created && (await store.create(created.uid, newDocument(created.components, changed?.document)));
  try {
    if (changed) await store.change(changed);
  } catch (error) {
    if (!made) throw error;
    const isUndone =
      !(error instanceof Unconfirmed) &&
      (await made.undo().then(
        () => true,
        () => false,
      ));
    if (isUndone) throw error;
    throw new Unconfirmed(
      `The following occurrences were saved as a new series, and may still be in the old one too. For the old one: ${messageOf(error)}`,
    );
  }
  return made?.key ?? '';
}
