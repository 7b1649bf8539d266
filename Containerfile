# An image of the archive that `./yard package` makes. docs/hosting.md says how to build and run it.
FROM docker.io/library/debian:12-slim AS unpacked
ADD build/tinkeryard-*-linux-x86_64.tar.gz /unpacked/
# This fails if build/ holds the archives of several versions.
RUN mv --no-target-directory /unpacked/tinkeryard-* /tinkeryard

FROM docker.io/library/debian:12-slim
COPY --from=unpacked /tinkeryard /opt/tinkeryard
# For verifying a PostgreSQL server's certificate.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates && rm -r /var/lib/apt/lists
RUN useradd --uid 10001 tinkeryard && install --directory --owner tinkeryard --mode 700 /data
USER 10001
ENV PATH=/opt/tinkeryard/bin:$PATH TINKERYARD_HOST=0.0.0.0 TINKERYARD_DATA=/data
VOLUME /data
EXPOSE 8080
CMD ["tinkeryard", "serve"]
