#!/bin/sh
# Double-click this on a Mac. It sets Fourleaf up, starts it, and opens it in the browser.
root=$(dirname "$0")
if [ -f "$root/scripts/launch.py" ]; then
    # The version that launch.py advises when a newer one lacks a package.
    PYTHON=${PYTHON:-$(command -v python3.14)} sh "$root/run" --open "$@" && exit
else
    echo "fourleaf: the rest of its folder is missing. Double-click the ZIP file to unpack it," \
        "and start Fourleaf in the new folder." >&2
fi
echo "Press Return to close this window." >&2
read -r _
exit 1
