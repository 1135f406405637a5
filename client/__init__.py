"""The browser client. Its build lands in `static`."""
