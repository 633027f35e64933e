#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

missing=()
# if java
command -v javac || missing+=(default-jdk-headless)
# end
# if c
{ command -v cc && command -v make; } || missing+=(build-essential)
# end
command -v curl || missing+=(curl ca-certificates)
if ((${#missing[@]})); then
  apt-get update -q
  DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
fi

# Ubuntu's own Node.js is too old.
if ! node -e "__NODE_TEST__" 2>/dev/null; then
  releases=https://nodejs.org/dist/latest-v22.x
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsS "$releases/SHASUMS256.txt" | grep "linux-$machine.tar.gz$" >checksum
  read -r _ archive <checksum
  curl -fsSO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
fi
