import { X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { notice } from '../state/requests.ts';

const SHOWN_MS = 6000;

/** Shows the latest notice. An error stays until it is closed or replaced. */
export function Toast() {
  const shown = notice.use();
  const close = () => notice.set(undefined);
  useEffect(() => {
    const timer = shown && !shown.isError ? setTimeout(close, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const act = () => {
    close();
    shown?.action?.run();
  };
  return (
    <div role="status">
      {shown && (
        <div class="toast" data-error={shown.isError}>
          <span>{shown.text}</span>
          {shown.action && (
            <button type="button" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={close}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
