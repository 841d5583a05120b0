from fourleaf.cli import main

raise SystemExit(main())
