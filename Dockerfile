FROM python:3.11-slim AS build
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN python -m venv /opt/fourleaf && /opt/fourleaf/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/fourleaf /opt/fourleaf
RUN useradd --uid 4444 --create-home fourleaf && install -d -o fourleaf -m 700 /data
ENV PATH=/opt/fourleaf/bin:$PATH FOURLEAF_DB=/data/fourleaf.db FOURLEAF_PORT=4444
# A container's loopback can't be reached from outside. Publish the port only to whom you trust.
ENV FOURLEAF_HOST=0.0.0.0
USER fourleaf
VOLUME /data
EXPOSE 4444
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['FOURLEAF_PORT'])"]
ENTRYPOINT ["fourleaf"]
CMD ["serve"]
