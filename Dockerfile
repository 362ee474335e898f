FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY src src
RUN python -m venv /opt/robochef && /opt/robochef/bin/pip install --no-cache-dir .

FROM python:3.12-slim
RUN useradd --create-home --uid 10001 robochef
COPY --from=build /opt/robochef /opt/robochef
ENV PATH=/opt/robochef/bin:$PATH
USER 10001
WORKDIR /home/robochef
ENTRYPOINT ["robochef"]
CMD ["worker"]
