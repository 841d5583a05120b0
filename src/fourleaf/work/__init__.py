"""Private: slow work, on threads and in a child process, so that the event loop never waits."""
