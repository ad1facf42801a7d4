import { expose } from 'comlink';
import { type ExportedFile, exportFile, type ExportRequest } from '../export';
import { BUILT_IN_SOURCES } from '../export/sources';
import { downloadedModels } from '../sim/download';

export type ExportService = (request: ExportRequest) => Promise<ExportedFile>;

const service: ExportService = (request) => exportFile(request, downloadedModels(), BUILT_IN_SOURCES);
expose(service);
