import MarkdownIt from 'markdown-it';
import { useMemo } from 'preact/hooks';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const BOX = /^\[([ xX])\] /;

// Without `html`, every tag in the source is escaped. An image would load from the network.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');
// `README.md` and `main.rs` are files here, not sites.
markdown.linkify.set({ fuzzyLink: false });
markdown.validateLink = isSafeLink;
markdown.core.ruler.push('tasklane', ({ tokens }) => {
  for (const [index, token] of tokens.entries()) {
    // The page's policy forbids the inline style that aligns a table's cell.
    const align = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
    if (align) token.attrs = [['class', align]];
    const first = token.children?.[0];
    const item = tokens[index - 2];
    const box =
      first?.type === 'text' && item?.type === 'list_item_open' && BOX.exec(first.content);
    if (box) {
      item.attrSet('class', box[1] === ' ' ? 'box' : 'box ticked');
      first.content = first.content.replace(BOX, '');
    }
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      link.attrSet('target', '_blank');
      link.attrSet('rel', 'noreferrer');
    }
  }
});

/** Whether an address may become a link. */
export function isSafeLink(url: string): boolean {
  return SAFE_LINK.test(url);
}

/** Renders markdown. HTML in it stays text. */
export function Markdown({ text }: { text: string }) {
  const html = useMemo(() => markdown.render(text), [text]);
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
