// What Explain mode needs from the browser.

export {};
