"""Private: HTTP, WebSocket and limits."""
