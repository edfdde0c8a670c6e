// For the type check alone: the part of htmx that the scripts use, and our own events.

interface HtmxContext {
  sourceElement: HTMLElement;
  sourceEvent: Event;
  target: HTMLElement;
  swap: string;
  text: string;
  request: {
    action: string;
    method: string;
    body: FormData;
    submitter?: HTMLButtonElement;
    timeout?: number;
  };
  response: { status: number; headers: Headers };
  hx: { redirect?: string };
  fetch?: (url: string, request: RequestInit) => Promise<Response>;
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;
type ChangeKind = "deal" | "select" | "refuse" | "take" | "draw" | "slide" | "undo" | "won" | "stuck";

declare const htmx: {
  config: { morphIgnore: string[] };
  ajax(method: string, url: string, options: object): Promise<void>;
  swap(context: Partial<HtmxContext>): Promise<void>;
  process(element: Element): void;
  trigger(element: Element, name: string, detail?: object): boolean;
};

interface GlobalEventHandlersEventMap {
  "htmx:config:request": HtmxEvent;
  "htmx:before:request": HtmxEvent;
  "htmx:after:request": HtmxEvent;
  "htmx:finally:request": HtmxEvent;
  "htmx:response:error": HtmxEvent;
  "htmx:error": HtmxEvent;
  "htmx:before:swap": CustomEvent<{ ctx: HtmxContext; tasks: { fragment: DocumentFragment }[] }>;
  "htmx:after:swap": HtmxEvent;
  "htmx:after:settle": Event;
  "table:change": CustomEvent<{ kind: ChangeKind }>;
  "preference:change": CustomEvent<{ name: string }>;
}
