// Each line keeps its original text, so whatever an edit does not touch is written back exactly.
import { InvalidInput } from '@plugboard/core';

export interface Property {
  /** In capitals. Empty for a line that is not a property. */
  name: string;
  /** As written, such as `;TZID=Europe/Berlin`. */
  parameters: string;
  value: string;
  /** The original lines with their ends. A new property has none. */
  raw?: string;
}

const LINE = /[^\r\n]*(?:[\r\n]+[ \t][^\r\n]*)*[\r\n]*/y;
/** Most lines have no fold or quotes, and are read in one step. */
const PLAIN_LINE = /([A-Z-]+)(;[^":\r\n]*)?:([^\r\n]*)\r?\n(?![ \t\r\n])/y;
const FOLDS = /[\r\n]+[ \t]?/g;
const HEAD = /^[ \t]*([\w.-]+)[ \t]*((?:;(?:"[^"]*"|[^":;])*)*):/;
const LINE_BYTES = 75;
/** In UTF-8, where a fold must not part a character. */
const LONGEST_CHARACTER = 4;
const CONTINUATION_BYTE = /[\x80-\xbf]/;
const DEEPEST_NESTING = 16;
const NONE: readonly never[] = [];

export const unfold = (text: string): string => text.replace(FOLDS, '');

function readProperty(text: string, at: number): Required<Property> {
  PLAIN_LINE.lastIndex = LINE.lastIndex = at;
  const plain = PLAIN_LINE.exec(text);
  if (plain) return { name: plain[1] as string, parameters: plain[2] ?? '', value: plain[3] as string, raw: plain[0] };
  const raw = (LINE.exec(text) as RegExpExecArray)[0];
  const line = unfold(raw);
  const [head = '', name = '', parameters = ''] = HEAD.exec(line) ?? [];
  return { name: name.toUpperCase(), parameters, value: line.slice(head.length), raw };
}

/** `skipped` is a sticky pattern for lines to pass over. */
export function parseProperties(text: string, skipped?: RegExp): Property[] {
  const lines: Property[] = [];
  for (let at = 0; at < text.length;) {
    if (skipped) {
      skipped.lastIndex = at;
      if (skipped.test(text)) {
        at = skipped.lastIndex;
        continue;
      }
    }
    const line = readProperty(text, at);
    lines.push(line);
    at += line.raw.length;
  }
  return lines;
}

/** For `skipped`: the lines with these names. */
export const linesNamed = (...names: string[]): RegExp => new RegExp(`(?:${names.join('|')})[;:]${LINE.source}`, 'y');

export const property = (name: string, value: string, parameters = ''): Property => ({ name, parameters, value });

function fold({ name, parameters, value }: Property, eol: string): string {
  const line = `${name}${parameters}:${value}`;
  const pieces: string[] = [];
  for (let at = 0; at < line.length;) {
    let end = at + LINE_BYTES - (at > 0 ? 1 : 0);
    for (let back = 1; back < LONGEST_CHARACTER && CONTINUATION_BYTE.test(line.charAt(end)); back++) end -= 1;
    pieces.push(line.slice(at, end));
    at = end;
  }
  return pieces.join(`${eol} `) + eol;
}

export class Component {
  readonly name: string;
  /** Its BEGIN line, its properties and components in order, and its END line. */
  items: (Property | Component)[];

  constructor(name: string, items: (Property | Component)[]) {
    this.name = name;
    this.items = items;
  }

  static create(name: string, items: (Property | Component)[]): Component {
    return new Component(name, [property('BEGIN', name), ...items, property('END', name)]);
  }

  /** From the text of one component, BEGIN to END. */
  static parse(text: string, skipped?: RegExp): Component {
    const open: Component[] = [];
    let root: Component | undefined;
    for (const line of parseProperties(text, skipped)) {
      if (line.name === 'BEGIN') {
        const child = new Component(line.value.trim().toUpperCase(), []);
        open.at(-1)?.items.push(child);
        root ??= child;
        if (open.push(child) > DEEPEST_NESTING)
          throw new InvalidInput(`it nests over ${DEEPEST_NESTING} components deep`);
      }
      (open.at(-1) ?? root)?.items.push(line);
      if (line.name === 'END') open.pop();
    }
    if (!root) throw new InvalidInput('it has no BEGIN line');
    return root;
  }

  get(name: string): Property | undefined {
    for (const item of this.items) if (item.name === name && !(item instanceof Component)) return item;
    return undefined;
  }

  all(name: string): Property[] {
    return this.items.filter((item) => item.name === name && !(item instanceof Component)) as Property[];
  }

  /** What `read` makes of each such property. Most events have none, and then nothing is allocated. */
  collect<Item>(name: string, read: (line: Property) => readonly Item[]): readonly Item[] {
    return this.get(name) ? this.all(name).flatMap(read) : NONE;
  }

  children(...names: string[]): Component[] {
    return this.items.filter((item) => item instanceof Component && names.includes(item.name)) as Component[];
  }

  /** Properties go before any inner component, as the grammar asks. */
  add(item: Property | Component): void {
    const inner = item instanceof Component ? -1 : this.items.findIndex((one) => one instanceof Component);
    this.items.splice(inner, 0, item);
  }

  /** A replacement that says the same leaves the original bytes. */
  replace(old: Property, next: Property | undefined): void {
    if (next?.name === old.name && next.value === old.value && next.parameters === old.parameters) return;
    const fresh = next ? [property(next.name, next.value, next.parameters)] : [];
    this.items.splice(this.items.indexOf(old), 1, ...fresh);
  }

  set(next: Property): void {
    const old = this.get(next.name);
    if (old) this.replace(old, next);
    else this.add(next);
  }

  setIfPresent(next: Property): void {
    if (this.get(next.name)) this.set(next);
  }

  remove(...names: string[]): void {
    this.items = this.items.filter((item) => !names.includes(item.name));
  }

  clone(): Component {
    return new Component(
      this.name,
      this.items.map((item) => (item instanceof Component ? item.clone() : item)),
    );
  }

  write(eol: string): string {
    return this.items
      .map((item) => (item instanceof Component ? item.write(eol) : (item.raw ?? fold(item, eol))))
      .join('');
  }
}
