let frame: HTMLIFrameElement | undefined;

/** Opens the print dialog on a page of its own, free of the site's styles. */
export function printPage(html: string): void {
  frame?.remove();
  const page = document.createElement('iframe');
  page.style.cssText = 'position: fixed; width: 0; height: 0; border: 0; visibility: hidden';
  page.srcdoc = html;
  page.addEventListener('load', () => page.contentWindow?.print());
  frame = document.body.appendChild(page);
}
