FROM rust:1.95-slim-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends llvm-22 python3
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs ./
COPY migrations migrations
COPY src src
COPY pgo pgo
RUN pgo/build

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 tenpin && install -d -o tenpin /data
COPY --from=build /build/target/pgo/tenpin /usr/local/bin/tenpin
USER 10001
ENV TENPIN_LISTEN=0.0.0.0:8080 TENPIN_DATABASE=/data/tenpin.db
VOLUME /data
EXPOSE 8080
# Bash can open a socket, which spares the image an HTTP client.
HEALTHCHECK CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${TENPIN_LISTEN##*:} && printf 'GET /health HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && head -n1 <&3 | grep -q ' 200 '"]
ENTRYPOINT ["tenpin"]
