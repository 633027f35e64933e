#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

missing=()
# if python
python3 -c "__PYTHON_TEST__" || missing+=(python3)
# end
# if c
{ command -v cc && command -v make; } || missing+=(build-essential)
# end
command -v curl || missing+=(curl ca-certificates)
if ((${#missing[@]})); then
  apt-get update -q
  DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
fi
# if python
if ! python3 -c "__PYTHON_TEST__"; then
  echo "This base image's Python is older than 3.9. Choose Ubuntu 22.04 or later." >&2
  exit 1
fi
# end

machine=$(uname -m | sed 's/x86_64/x64/')
cd "$(mktemp -d)"
# if java

# Ubuntu 22.04's default JDK is 11, and an image may have an old one already. run_autograder names this one.
jdk=/usr/lib/jvm/java-__JDK__-openjdk
if ! compgen -G "$jdk-*/bin/javac"; then
  apt-get update -q
  if ! DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends openjdk-__JDK__-jdk-headless; then
    latest=https://api.adoptium.net/v3/binary/latest/__JDK__/ga/linux/$machine/jdk/hotspot/normal/eclipse
    address=$(curl -fsS -o /dev/null -w '%{redirect_url}' "$latest")
    curl -fsSL "$address.sha256.txt" >checksum
    read -r _ archive <checksum
    curl -fsSL "$address" >"$archive"
    sha256sum --check checksum
    mkdir -p "$jdk-temurin"
    tar -xzf "$archive" -C "$jdk-temurin" --strip-components=1 --no-same-owner
  fi
fi
# end

# Ubuntu's own Node.js is too old.
if ! node -e "__NODE_TEST__" 2>/dev/null; then
  releases=https://nodejs.org/dist/latest-v22.x
  curl -fsS "$releases/SHASUMS256.txt" | grep "linux-${machine/aarch64/arm64}.tar.gz$" >checksum
  read -r _ archive <checksum
  curl -fsSO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
fi
