/** Ways to carry text out of the page. */
import { button, element } from './dom.js';

export function copyButton(label: string, text: string): HTMLButtonElement {
  const made = button(label, () => void copy(text, made, label));
  made.setAttribute('aria-live', 'polite');
  return made;
}

/** A browser may refuse the clipboard, so the text is then offered to copy by hand. */
async function copy(text: string, pressed: HTMLButtonElement, label: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    pressed.textContent = 'Copied';
    setTimeout(() => (pressed.textContent = label), 2000);
  } catch {
    const below = pressed.parentElement?.nextElementSibling;
    const field = below instanceof HTMLTextAreaElement ? below : element('textarea', '');
    Object.assign(field, { value: text, rows: 8, readOnly: true, ariaLabel: 'Text to copy' });
    pressed.parentElement?.after(field);
    field.select();
  }
}

export function downloadLink(label: string, file: string, text: string): HTMLElement {
  return Object.assign(element('a', '', label), {
    download: file,
    href: URL.createObjectURL(new Blob([text], { type: 'text/plain' })),
  });
}
