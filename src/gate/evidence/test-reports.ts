export interface TestCase {
  readonly name: string;
  readonly classname?: string;
  readonly suites: readonly string[];
  readonly file?: string;
  readonly result: 'passed' | 'failed' | 'errored' | 'skipped' | 'flaky';
  readonly message?: string;
}
