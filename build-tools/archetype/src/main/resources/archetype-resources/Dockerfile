# mvn verify && docker build --tag ${game} .
FROM eclipse-temurin:25-jre
RUN install --directory --owner=10001 /data
COPY target/${artifactId}.jar /app/game.jar
USER 10001
WORKDIR /data
VOLUME /data
ENV TACTUS_HOST=0.0.0.0
EXPOSE 8080 8080/udp
# Half of the container's memory is for the heap, and the rest for the JVM and the sockets.
# Netty unpacks its native code, for epoll and datagrams, where a read-only root lets it.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-Dio.netty.native.workdir=/data", "-jar", "/app/game.jar"]
CMD ["serve"]
