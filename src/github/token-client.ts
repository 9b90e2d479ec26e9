// The client for use outside a workflow. The command line imports it late, since it slows start-up.
import { HttpClient } from '@actions/http-client';
import { Octokit } from '@octokit/rest';
import { fetch, type RequestInit } from 'undici';
import type { Client } from './api.js';

export function tokenClient({ token, apiUrl }: { readonly token: string; readonly apiUrl: string }): Client {
  // Node's own `fetch` ignores `https_proxy`. This is how `@actions/github` obeys it in the Action.
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  const ignore = (): void => undefined;
  return new Octokit({
    auth: token,
    baseUrl: apiUrl.replace(/\/$/, ''),
    request: { fetch: (url: string, init: RequestInit) => fetch(url, { ...init, dispatcher }) },
    // Octokit would print every refusal, even one that is expected or is repeated with success.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}
