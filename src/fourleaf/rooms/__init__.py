"""Private: what a room is, and how a command changes it. No asyncio, clock or I/O."""
