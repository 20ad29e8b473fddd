"""The class list that the page holds: what it is, how it was read, and the classes kept on this device."""
