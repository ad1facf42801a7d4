import { expose } from 'comlink';
import { supposedProgram } from '../sim/core/whatIf';

// The part of a core's service that `useRuns` calls.
expose({ load: supposedProgram });
