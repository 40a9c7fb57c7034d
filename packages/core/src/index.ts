export * as z from 'zod';

export type { Content, DataReply, Reply, ResourceBody } from './define/content.ts';
export type { Call, CallContext, Caller, CallerFlags } from './define/context.ts';
export { definePrompt, type Prompt } from './define/prompt.ts';
export { defineResource, type ListedResource, type Resource } from './define/resource.ts';
export { defineServer, type Options, type OptionValues, type ServerDefinition, type Startup } from './define/server.ts';
export { defineTool, type Plan, type Summary, type Tool } from './define/tool.ts';
export { optionalName } from './define/inputs.ts';
export { serve } from './serve.ts';

export {
  codeOf,
  Conflict,
  Failure,
  InvalidInput,
  LimitExceeded,
  messageOf,
  NotFound,
  Refused,
  Unavailable,
} from './errors.ts';

export { badCursor, type Cursor, readCursor } from './page/cursor.ts';
export { STARTS_AGAIN } from './page/layout.ts';
export { writeNotice } from './page/notice.ts';
export {
  type CursorPaging,
  type OffsetPaging,
  page,
  type Page,
  type PageDefinition,
  type RestOfText,
} from './page/page.ts';
export { renderPage } from './page/render.ts';

export { applyEdit, type Edit } from './edit/apply-edit.ts';
export { EditableText } from './edit/editable-text.ts';

export { type OutboundResponse, type RequestOptions, sendRequest, streamRequest } from './outbound/client.ts';
export { RequestFailed } from './outbound/failure.ts';
export { chooseProxy } from './outbound/proxy.ts';

export {
  chooseEncoding,
  decode,
  type DecodedText,
  decodeText,
  describeInvalidBytes,
  encode,
  hasInvalidBytes,
} from './text/encoding.ts';
export { encodeAgain } from './text/encode-again.ts';
export { requireEncoding } from './text/encoding-names.ts';
export {
  byteLength,
  clip,
  clipBytes,
  countFitting,
  cut,
  fitLines,
  largestFitting,
  shorten,
  shortenBytes,
} from './text/fit.ts';
export { exactName, oneLine } from './text/one-line.ts';
export { isAscii, plainSpelling } from './text/spelling.ts';
export { chooseFence, fenceDiff } from './text/fence.ts';
export { hunkLines } from './text/hunks.ts';
export { linesBefore } from './text/lines.ts';
export { printable } from './text/printable.ts';
export { untrusted, visibleProse } from './text/untrusted.ts';
export { count, didYouMean, formatSize, listSome, nearest } from './text/words.ts';

export { readAuditLog } from './audit/read.ts';
export type { AuditRecord } from './audit/records.ts';
export { parseCommandLine, wholeNumber } from './cli/command-line.ts';
export { columns, optionsHelp } from './cli/help.ts';
export { isLoopback } from './loopback.ts';
export { hasBrowser } from './approval/browser.ts';
export { isHostConfig } from './hosts/config-files.ts';
export { type Host, type HostName, HOSTS } from './hosts/table.ts';
export { digest } from './digest.ts';
export { dataDir, expandHome, stateDir } from './folders.ts';
export type { Change, ChangeState, HistoryEntry } from './history/entry.ts';
export { type Eviction, History } from './history/history.ts';
export { type Attributes, readAttributes, writeAttributes } from './io/attributes.ts';
export { type FileLock, lockFile } from './io/file-lock.ts';
export { flush, flushDescriptor } from './io/flush.ts';
export { appendToFile, cutEnding, isTorn, overwriteFile } from './io/overwrite-file.ts';
export { readAt } from './io/read-at.ts';
export { inBatches, removeTree } from './io/remove-tree.ts';
export { readAtMost } from './io/read-at-most.ts';
export { swapFile, temporaryBeside } from './io/swap-file.ts';
export { LIMITS } from './limits.ts';
export { findUrlSecrets, holdsSecret, isSecretName, MASK, maskSecretShapes } from './secrets/index.ts';
export { readSecret } from './secrets/read-secret.ts';
export { conceal, redact } from './secrets/redact.ts';
export { Pace } from './pace.ts';
export { log } from './log.ts';
