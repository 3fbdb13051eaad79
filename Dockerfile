FROM python:3.13-slim AS wheel
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.13-slim
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir /wheel/*.whl \
    && useradd --system --create-home patternroom \
    && install -d -o patternroom -m 700 /data
USER patternroom
ENV PATTERNROOM_DATA=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["patternroom"]
CMD ["serve", "--lan"]
