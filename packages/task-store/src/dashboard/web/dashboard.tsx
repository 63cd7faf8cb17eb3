import { render } from 'preact';
import { LocationProvider } from 'preact-iso/router';
import { App } from './app.tsx';
import { watchChanges } from './state/changes.ts';

watchChanges();
render(
  <LocationProvider>
    <App />
  </LocationProvider>,
  document.body.appendChild(document.createElement('div')),
);
