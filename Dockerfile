# `docker build .` is the App; `docker build --target worker .` is the replay worker.
FROM python:3.12-slim AS base
RUN useradd --uid 1000 --create-home triage && install -d -o triage /data
WORKDIR /data

FROM base AS worker
# In a layer of its own, so that a new release of triage does not download it again.
ARG TORCH=torch
RUN pip install --no-cache-dir "$TORCH" numpy
COPY . /source
RUN pip install --no-cache-dir "/source[server]"
USER triage
EXPOSE 8100
CMD ["triage", "worker", "--host", "0.0.0.0", "--port", "8100"]

FROM base AS app
COPY . /source
RUN pip install --no-cache-dir "/source[server]"
USER triage
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["triage", "serve", "--host", "0.0.0.0", "--port", "8000"]
