/** The types of what `preact.js` exports, for tsc: the vendored file is minified, and has none. */

/** tsc sees each `${…}` as an expression, but can't match it to a component's props. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): Drawn;

export interface Drawn {
  readonly type: unknown;
  readonly props: object;
}

export function render(drawn: Drawn | null, parent: Element | null): void;

export type Setter<T> = (next: T | ((previous: T) => T)) => void;

/** What will be kept in a state or a ref that starts as `null`, `[]` or nothing. A JSDoc `@type` can say more. */
// biome-ignore lint/suspicious/noExplicitAny: otherwise each of these would need a cast.
type Unsaid = any;

export function useState(first?: null): [Unsaid, Setter<Unsaid>];
export function useState(first: never[]): [Unsaid[], Setter<Unsaid[]>];
export function useState<T>(first: T | (() => T)): [T, Setter<T>];

export function useRef(first?: null): { current: Unsaid };
export function useRef(first: never[]): { current: Unsaid[] };
export function useRef<T>(first: T): { current: T };

/** An effect may return a function that cleans up after it. */
export function useEffect(effect: () => unknown, inputs?: readonly unknown[]): void;
export function useLayoutEffect(effect: () => unknown, inputs?: readonly unknown[]): void;
