"""What each viewer sees. A view is built up from what they may know, never scrubbed."""
