#!/bin/sh
# Double-click this to start Pattern Room and open it in the browser.

case $0 in */*) cd -- "${0%/*}" || exit 1 ;; esac
if [ ! -f run ]; then
  echo "Keep this file in the Pattern Room folder. For the desktop, make an alias of it."
  exit 1
fi

# Until Apple's developer tools are installed, the python3 in /usr/bin only offers them.
stubs=
if [ "$(uname)" = Darwin ] && ! xcode-select -p >/dev/null 2>&1; then
  stubs=/usr/bin
fi

IFS=:
for folder in $PATH; do
  [ "$folder" = "$stubs" ] && continue
  for python in "$folder"/python3 "$folder"/python3.[0-9][0-9]; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      exec "$python" run launch "$@"
    fi
  done
done

echo "Pattern Room needs Python 3.11 or newer, which is free."
echo "Get it from https://www.python.org/downloads/ and then double-click this file again."
exit 1
