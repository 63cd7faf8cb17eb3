import { CircleAlert, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { href } from '../state/urls.ts';

/** Fills a view that has nothing to show, and says what to do. */
export function Empty(props: { icon: LucideIcon; title: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <props.icon class="icon" />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** Stands in for a view until its data is here, or says why it will not come. */
export function Pending({ error }: { error: string | undefined }) {
  if (!error) return <div class="empty" aria-busy="true" />;
  return (
    <Empty icon={CircleAlert} title="This can't be shown">
      <p role="alert">{error}</p>
      <a class="button" href={href('/')}>
        Open the board
      </a>
    </Empty>
  );
}
