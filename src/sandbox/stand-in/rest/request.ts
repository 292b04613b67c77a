import type { IncomingMessage } from 'node:http';
import { ApiError } from '../errors.ts';
import type { SentFile } from '../model.ts';
import { MAX_FILE_BYTES } from '../payloads.ts';

const API_PREFIX = '/api/v10';

export interface RequestSummary {
  method: string;
  /** From after `/v10` to before the query, with `@` unescaped. */
  path: string;
  /** The JSON, which in an upload is the `payload_json` field. */
  body: unknown;
}

export interface LoggedRequest extends RequestSummary {
  /** 0 if the connection was reset before the request was applied. */
  status: number;
  code?: number;
  /** When it arrived. */
  at: number;
  /** Whether it met an injected fault. */
  injected: boolean;
}

export interface Refusal extends LoggedRequest {
  reason: string;
}

export interface ApiRequest extends RequestSummary {
  query: URLSearchParams;
  authorization?: string;
  uploads: Map<string, SentFile>;
  /** Why the request cannot be served, whatever its route. */
  defect?: ApiError;
}

export interface Reply {
  status: number;
  /** Sent as JSON, unless it is a string, which is sent as HTML. */
  body?: unknown;
  headers?: Record<string, string>;
  code?: number;
  /** Set when one of Discord's rules was broken. */
  reason?: string;
}

export async function readRequest(incoming: IncomingMessage, bytes: Buffer): Promise<ApiRequest> {
  const { method = '', url = '', headers } = incoming;
  const [location = '', query] = url.replaceAll('%40', '@').split('?');
  const isVersioned = location.startsWith(`${API_PREFIX}/`);
  const request: ApiRequest = {
    method,
    path: isVersioned ? location.slice(API_PREFIX.length) : location,
    body: undefined,
    query: new URLSearchParams(query),
    authorization: headers.authorization,
    uploads: new Map(),
    defect: isVersioned ? undefined : new ApiError('unknownRoute', `not under ${API_PREFIX}`),
  };
  const type = headers['content-type'] ?? '';
  try {
    if (type.startsWith('multipart/form-data')) await readMultipart(request, bytes, type);
    else if (type.startsWith('application/json') && bytes.length > 0) {
      request.body = JSON.parse(bytes.toString());
    }
  } catch (error) {
    request.defect = error instanceof ApiError ? error : new ApiError('invalidJson');
  }
  return request;
}

async function readMultipart(request: ApiRequest, bytes: Buffer, type: string): Promise<void> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const json = form.get('payload_json');
  request.body = typeof json === 'string' ? JSON.parse(json) : {};
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > MAX_FILE_BYTES) throw new ApiError('tooLarge', file.name);
    const data = Buffer.from(await file.arrayBuffer());
    request.uploads.set(field.replace(/\D/g, ''), {
      name: file.name,
      contentType: file.type,
      data,
    });
  }
}
