// What Play mode needs from the browser.

export {};
