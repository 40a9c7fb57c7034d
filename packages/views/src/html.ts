/** Markup that is safe to put in a page. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Child = Html | string | number | false | undefined | Child[];

function toMarkup(child: Child): string {
  if (child instanceof Html) return child.markup;
  if (Array.isArray(child)) return child.map(toMarkup).join('');
  if (child === false || child === undefined) return '';
  return String(child).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Whatever is put into the template stays text, unless it is `Html` itself. */
export function markup(parts: TemplateStringsArray, ...children: Child[]): Html {
  return new Html(parts.map((part, index) => part + toMarkup(children[index])).join(''));
}
