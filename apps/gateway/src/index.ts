export * from '@tasklane/cli-runner';
