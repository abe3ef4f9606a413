### What the web page says by itself, before the game runs or after it has stopped.
### The page reads these without Fluent, so each is one line of plain text.

page-loading = Loading
page-start-again = Start again
page-done = Done
page-old-browser = Last Peg needs a browser from 2023 or later, with WebAssembly switched on.
page-no-webgl = Last Peg needs WebGL 2, which this browser does not have or has switched off. Try another browser.
page-not-downloaded = Last Peg could not be downloaded. Check your connection.
page-fault = Last Peg has stopped because of a fault. The details are in the browser’s console.
page-fault-saved = Last Peg has stopped because of a fault. Your game is saved. The details are in the browser’s console.
page-graphics-taken = The browser keeps taking the graphics away from Last Peg. Closing other tabs may help.
page-restoring = Restoring the picture…
page-paste-here = This browser keeps the clipboard from the game. Paste here instead.
page-copy-this = This browser keeps the clipboard from the game. Copy this yourself.
