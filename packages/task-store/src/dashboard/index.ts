export { type DashboardHost, serveDashboard } from './listener.ts';
