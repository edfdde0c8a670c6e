# shellcheck shell=sh disable=SC2154
# Shared by scripts/run and scripts/test, which set $root. Messages go to standard error.

venv=$root/.venv
python=$venv/bin/python

fail() {
  echo "$1" >&2
  exit 1
}

is_recent() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
  for name in ${PYTHON:-python3 python python3.14 python3.13 python3.12 python3.11}; do
    if is_recent "$name"; then
      echo "$name"
      return
    fi
  done
  fail "Wishdeck needs Python 3.11 or newer. Install it, or name it in the variable PYTHON."
}

make_venv() {
  base=$(find_python)
  echo "Making $venv" >&2
  # Debian's Python lacks ensurepip, but a pip that is there can fill an environment from outside.
  "$base" -m venv --clear "$venv" >/dev/null 2>&1 ||
    { "$base" -m venv --clear --without-pip "$venv" &&
      "$base" -m pip --python "$python" install --quiet pip; } >/dev/null 2>&1 ||
    { rm -rf "$venv"
      fail "$base cannot make $venv. On Debian or Ubuntu: apt install python3-venv"; }
}

# install_pins NAME installs requirements/NAME.txt, unless that very file was installed before.
install_pins() {
  pins=$root/requirements/$1.txt
  installed=$venv/installed-$1.txt
  if is_recent "$python" && cmp -s "$pins" "$installed"; then
    return
  fi
  if ! is_recent "$python" || ! "$python" -m pip --version >/dev/null 2>&1; then
    make_venv
  fi
  echo "Installing requirements/$1.txt" >&2
  "$python" -m pip install --quiet --disable-pip-version-check --require-hashes -r "$pins" >&2
  cp "$pins" "$installed"
}
