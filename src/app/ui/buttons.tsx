import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactElement } from 'react';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: LucideIcon;
  /** `primary` for the one main action in sight, `quiet` for no frame. */
  look?: 'primary' | 'quiet';
}

export function Button({ icon: Icon, look, className = '', children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${look ?? ''} ${className}`} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

/** An icon alone. `label` is its tooltip and its name for screen readers. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button look="quiet" className={`icon ${className}`} aria-label={label} title={label} {...rest} />;
}

export interface SegmentedProps<Value extends string> {
  label: string;
  /** Each value with its text. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** A row of buttons, one of them on. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactElement {
  return (
    <fieldset className="segmented" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
