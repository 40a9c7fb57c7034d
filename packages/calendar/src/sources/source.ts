// What every kind of calendar provides. A new kind implements `Source`, and gives its events as iCalendar.
import { Unavailable } from '@plugboard/core';
import type { IcsDocument } from '../events/document.ts';
import type { Series } from '../events/series.ts';
import type { Component } from '../ical/component.ts';
import type { Encoding } from '../ical/encoding.ts';

/** A write that may or may not have been made. */
export class Unconfirmed extends Unavailable {}

/** A change to one calendar. */
export interface Revision {
  /** The series to rewrite, and its new components in the order of its parts: undefined removes one, extras are added. */
  changed?: { document: IcsDocument; series: Series; components: (Component | undefined)[] };
  /** A new series. */
  created?: { uid: string; components: Component[] };
}

export interface Calendar {
  name: string;
  /** Its kind and place, for people. Never a secret. */
  origin: string;
  documents: IcsDocument[];
  /** Why events may be missing or out of date. */
  gaps: string[];
  /** Addresses that the source knows its user by. */
  addresses: string[];
  /** How a new event would be stored. The default is UTF-8. */
  encoding?: Encoding;
  /** Whether a change may make its server email people. */
  sendsMail: boolean;
  /**
   * Absent if it is read-only. It throws `Conflict` if the series has changed since it was read, and gives the key of
   * the document that holds what was created.
   */
  save?(revision: Revision): Promise<string>;
}

export interface Source {
  /** What to call it when it fails. Never a secret. */
  label: string;
  /** Its calendars as they are now. A document that has not changed is the same object as last time. */
  read(): Promise<Calendar[]>;
  /** Seconds between looks for changes, while someone is subscribed. */
  pollSeconds: number;
}
