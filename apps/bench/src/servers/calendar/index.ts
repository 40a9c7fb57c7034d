import type { Suite } from '../../suite.ts';
import { figures } from './figures.ts';
import { workload } from './workload.ts';

export default { figures, workload } satisfies Suite;
