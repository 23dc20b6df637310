import { checkObject } from '@x/core/internal';
import { checkTool } from '../controls/commands';
import type { Controls } from '../controls/controls';
import type { Tool } from '../controls/options';

/** By label: a tool to take up and put down, or something to do. */
export type Buttons = Readonly<Record<string, Tool | (() => unknown)>>;

/** A line of text and a row of buttons along the top of a game. */
export interface Toolbar {
  readonly element: HTMLElement;
  readonly show: (status: string) => void;
}

const PANEL =
  'background: #1d1913e6; border: 1px solid #b79b62; border-radius: 6px; padding: 0 14px';
const STYLES = {
  bar: 'position: absolute; inset: 8px 8px auto; display: flex; flex-wrap: wrap; gap: 6px; pointer-events: none; color: #f4e9cd; font: 600 15px system-ui, sans-serif',
  status: `${PANEL}; margin-right: auto; line-height: 42px; visibility: hidden`,
  button: `${PANEL}; min-height: 44px; color: inherit; font: inherit; cursor: pointer; pointer-events: auto`,
};

export function checkButtons(buttons: Buttons): void {
  checkObject('buttons', buttons);
  for (const [label, it] of Object.entries(buttons))
    if (typeof it !== 'function') checkTool(it, `buttons.${label}`);
}

export function createToolbar(buttons: Buttons, controls: Controls): Toolbar {
  function create(tag: string, style: string): HTMLElement {
    const element = document.createElement(tag);
    element.style.cssText = style;
    return element;
  }
  const [bar, line] = [create('div', STYLES.bar), create('output', STYLES.status)];
  bar.append(line);
  const tools = Object.entries(buttons).flatMap(([label, action]) => {
    const button = bar.appendChild(create('button', STYLES.button));
    button.setAttribute('type', 'button');
    button.textContent = label;
    button.onclick = (): void => {
      if (typeof action === 'function') action();
      else controls.tool = controls.tool === action ? null : action;
    };
    return typeof action === 'function' ? [] : [{ button, action }];
  });
  return {
    element: bar,
    show(status) {
      if (line.textContent !== status) line.textContent = status;
      line.style.visibility = status ? 'visible' : 'hidden';
      for (const { button, action } of tools) {
        const isHeld = controls.tool === action;
        if (button.getAttribute('aria-pressed') === String(isHeld)) continue;
        button.setAttribute('aria-pressed', String(isHeld));
        button.style.boxShadow = isHeld ? 'inset 0 0 0 44px #8a6a2c' : '';
      }
    },
  };
}
