#!/usr/bin/env bash
# add-licences.sh UNPACKED_WHEEL [HEADER...]: gives the wheel the licence of each library that auditwheel bundled in it,
# and of each whose headers were compiled into it. It fails if Debian knows no owner of one.
set -euo pipefail
shopt -s nullglob

wheel=$1
shift
files=("$@")
for library in "$wheel"/*.libs/*; do
  # auditwheel puts a hash into the name.
  files+=("*/$(basename "$library" | sed -E 's/-[0-9a-f]{8}\././')")
done
info=("$wheel"/*.dist-info)

# shellcheck disable=SC2016  # the fields are dpkg-query's
dpkg-query --search "${files[@]}" | sed 's/: .*//; s/, /\n/g' | sort -u |
  xargs dpkg-query --show --showformat '${source:Package} ${Package}\n' | sort -u -k 1,1 |
  while read -r project package; do
    # The wheel carries no part of the system, whose headers ask for no notice.
    [[ $project != @(glibc|linux|libxcrypt|gcc-*|python3*) ]] || continue
    folder=${info[0]}/licenses/$project
    install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/copyright"
    # Debian only refers to the texts of the commonest licences.
    for text in /usr/share/common-licenses/*; do
      if grep -qE "$text([^-[:alnum:]]|$)" "$folder/copyright"; then cp "$text" "$folder"; fi
    done
  done
