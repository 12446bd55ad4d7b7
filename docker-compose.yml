# Elasticsearch and Kibana for one person's machine: `docker compose up --wait`.
# Security is off, so both listen on loopback only.
name: esrel

services:
  elasticsearch:
    image: elasticsearch:9.1.5
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      ingest.geoip.downloader.enabled: "false"
      ES_JAVA_OPTS: -Xms${ESREL_HEAP:-2g} -Xmx${ESREL_HEAP:-2g}
    ports:
      - 127.0.0.1:9200:9200
    volumes:
      - indexes:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, -fsS, "http://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 5s
      timeout: 10s
      retries: 12
      start_period: 2m

  kibana:
    image: kibana:9.1.5
    depends_on:
      elasticsearch:
        condition: service_healthy
    environment:
      ELASTICSEARCH_HOSTS: http://elasticsearch:9200
      TELEMETRY_OPTIN: "false"
    ports:
      - 127.0.0.1:5601:5601
    healthcheck:
      test: [CMD, curl, -fsS, "http://localhost:5601/api/status"]
      interval: 5s
      timeout: 10s
      retries: 12
      start_period: 3m

  # ESREL_INDEX=articles ESREL_TOKEN=secret docker compose --profile serve up
  esrel:
    profiles: [serve]
    build:
      dockerfile_inline: |
        FROM python:3.14-slim
        COPY pyproject.toml constraints.txt README.md /source/
        COPY esrel /source/esrel
        COPY mappings /source/mappings
        RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[serve]"
    command: [esrel, serve, --host, 0.0.0.0, --relearn, "1440"]
    depends_on:
      elasticsearch:
        condition: service_healthy
    environment:
      ESREL_URL: http://elasticsearch:9200
      ESREL_INDEX: ${ESREL_INDEX:-wiki}
      ESREL_TOKEN: ${ESREL_TOKEN:-}
      ESREL_HOME: /lexicons
    ports:
      - 127.0.0.1:9280:9280
    volumes:
      - lexicons:/lexicons
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://localhost:9280/health')"]
      interval: 5s

volumes:
  lexicons:
  indexes:
