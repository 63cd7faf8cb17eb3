export { isTasklaneError, type Project, TasklaneError } from '@tasklane/base';
