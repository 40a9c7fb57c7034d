import { serve } from '@plugboard/core';
import { server } from './server.ts';

serve(server);
