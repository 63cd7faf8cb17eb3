import { useRef } from 'preact/hooks';

/** A form's handlers: Ctrl or Cmd with Enter submits too, and a second press while it is sent does not. */
export function useSubmit(action: (form: FormData) => Promise<unknown>) {
  const busy = useRef(false);
  return {
    async onSubmit(event: Event & { currentTarget: HTMLFormElement }) {
      event.preventDefault();
      if (busy.current) return;
      busy.current = true;
      await action(new FormData(event.currentTarget));
      busy.current = false;
    },
    onKeyDown(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.currentTarget.requestSubmit();
    },
  };
}
