# docs/hosting.md says how to build and run this.
FROM python:3.11-slim

# FriBiDi lets Pillow draw Arabic and Hebrew names.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --uid 1000 --user-group --home-dir /data longtable \
    && install --directory --owner longtable --group longtable --mode 700 /data

USER longtable
WORKDIR /data
VOLUME /data
ENV LONGTABLE_DATA_DIR=/data

ENTRYPOINT ["longtable"]
CMD ["run"]
