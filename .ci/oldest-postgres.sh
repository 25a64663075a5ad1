#!/usr/bin/env bash
# Runs the ignored tests on the oldest PostgreSQL that tenpin supports, which Debian no longer has.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/lib.sh

version=12.2
# This build needs the time zone files, but does not say so.
micromamba create -q -y -p "$scratch/oldest" -c conda-forge "postgresql=$version" tzdata
# The tests make their certificates with OpenSSL 3, so this older one must not be found first.
rm "$scratch/oldest/bin/openssl"
PATH=$scratch/oldest/bin:$PATH
start_postgres
psql "$postgres_url" -Atc 'SHOW server_version' | grep -xF "$version"
TENPIN_TEST_POSTGRES=$postgres_url cargo test --tests -- --ignored "$@"
