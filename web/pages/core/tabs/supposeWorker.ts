import { expose } from 'comlink';
import { supposedProgram } from './supposedProgram';

// The part of a core's service that `useRuns` calls.
expose({ load: supposedProgram });
