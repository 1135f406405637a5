# From the repository's root: docker build -f deploy/Dockerfile -t tapete .

FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tapete \
    && /opt/tapete/bin/pip install --no-cache-dir ".[cluster,gevent]"

FROM python:3.11-slim-bookworm
RUN useradd --no-log-init --uid 10001 --home-dir /data tapete \
    && install -d -m 700 -o tapete /data /backups
COPY --from=build /opt/tapete /opt/tapete
ENV PATH=/opt/tapete/bin:$PATH \
    TAPETE_HOST=0.0.0.0 \
    TAPETE_PORT=8000 \
    TAPETE_DATA=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['TAPETE_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tapete", "serve"]
