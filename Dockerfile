FROM python:3.11-slim AS build
ENV PATH=/opt/nounwise/venv/bin:$PATH NOUNWISE_CACHE=/opt/nounwise/pipelines
WORKDIR /source
COPY . .
RUN python -m venv /opt/nounwise/venv \
    && pip install --no-cache-dir --constraint constraints.txt . \
    && nounwise fetch

FROM python:3.11-slim
# Inside a container the service must listen on every interface; `docker run -p` says who reaches it.
ENV PATH=/opt/nounwise/venv/bin:$PATH NOUNWISE_CACHE=/opt/nounwise/pipelines \
    NOUNWISE_FETCH=false NOUNWISE_BIND=0.0.0.0:8000
COPY --from=build /opt/nounwise /opt/nounwise
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin nounwise
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['NOUNWISE_BIND'].rpartition(':')[2]), timeout=4); c.request('GET', '/health/ready'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["nounwise"]
CMD ["serve"]
