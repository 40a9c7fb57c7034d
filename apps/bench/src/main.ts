import { figureTable } from './report.ts';
import type { Suite } from './suite.ts';
import { sweep } from './sweep.ts';

const [name = '', part] = process.argv.slice(2);
const suite: Suite = (await import(`./servers/${name}/index.ts`)).default;
if (part !== 'tools') await suite.figures(figureTable(name));
if (part !== 'figures') await sweep(name, suite);
