import type { SelectHTMLAttributes } from 'preact';
import { label } from '../format.ts';

interface Props<T extends string> extends Omit<SelectHTMLAttributes, 'value' | 'role'> {
  value: string;
  options: readonly T[];
  /** The text of an empty first option, if there is one. */
  blank?: string;
  format?: (option: string) => string;
  onPick(value: T | undefined): unknown;
}

/** A menu of words. A value that is not among them, as in an old store, is shown too. */
export function Choice<T extends string>(props: Props<T>) {
  const { value, options, blank, format = label, onPick, ...rest } = props;
  const all = new Set<string>([...options, ...(value ? [value] : [])]);
  return (
    <select
      {...rest}
      value={value}
      onChange={(event) => onPick(options.find((option) => option === event.currentTarget.value))}
    >
      {blank && <option value="">{blank}</option>}
      {[...all].map((option) => (
        <option key={option} value={option}>
          {format(option)}
        </option>
      ))}
    </select>
  );
}
