# scripts/image builds this. Nothing is run while it builds, so one machine can build for every processor.
FROM gcr.io/distroless/cc-debian12:nonroot
ARG TARGETARCH
COPY $TARGETARCH/cardfray /usr/local/bin/
COPY $TARGETARCH/LICENSE-* /usr/share/doc/cardfray/
ENV CARDFRAY_LISTEN=0.0.0.0:2273 CARDFRAY_DATABASE=/home/nonroot/cardfray.db
VOLUME /home/nonroot
EXPOSE 2273
ENTRYPOINT ["cardfray"]
CMD ["serve", "--no-open"]
