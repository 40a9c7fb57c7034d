import type { Suite } from '../../suite.ts';
import { figures } from './figures.ts';
import { workload } from './workload.ts';

const suite: Suite = { figures, workload };

export default suite;
