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

volumes:
  indexes:
