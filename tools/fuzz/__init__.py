"""Coverage-guided fuzzers, for crashes and for slow inputs. Each module says how to run it."""
