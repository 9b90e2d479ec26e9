// The client for use outside a workflow. `@octokit/rest` knows nothing of proxies, so it gets the Action's rules.
import { HttpClient } from '@actions/http-client';
import { Octokit } from '@octokit/rest';
import { fetch, type RequestInit } from 'undici';
import type { Client } from './api.js';

/** Obeys `https_proxy`, `http_proxy` and `no_proxy`. Import it only when needed: it slows start-up. */
export function tokenClient({ token, apiUrl }: { readonly token: string; readonly apiUrl: string }): Client {
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  const ignore = (): void => undefined;
  return new Octokit({
    auth: token,
    baseUrl: apiUrl.replace(/\/$/, ''),
    request: { fetch: (url: string, init: RequestInit) => fetch(url, { ...init, dispatcher }) },
    // It would print every refusal, even those that are expected or repeated with success.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}
