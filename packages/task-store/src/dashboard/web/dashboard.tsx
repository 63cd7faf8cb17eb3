import { render } from 'preact';
import { LocationProvider } from 'preact-iso/router';
import { App } from './app.tsx';
import { minutes, watchChanges } from './state/changes.ts';

watchChanges();
setInterval(minutes.set, 60_000);
render(
  <LocationProvider>
    <App />
  </LocationProvider>,
  document.body.appendChild(document.createElement('div')),
);
