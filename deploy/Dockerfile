# From the repository's root: docker build -f deploy/Dockerfile --build-arg SERVER=postgres -t plugboard-postgres .
FROM node:24-slim AS build
ARG SERVER
WORKDIR /source
COPY . .
RUN npx -y pnpm install --frozen-lockfile && npx -y pnpm build
RUN cd "packages/$SERVER" && npx -y pnpm pack --pack-destination /packed
RUN npm install --prefix /app /packed/*.tgz && ln -s "node_modules/@plugboard/$SERVER/dist/main.cjs" /app/server.cjs

FROM node:24-slim
COPY --from=build /app /app
RUN install -d -o node -m 700 /state
USER 1000
ENV PLUGBOARD_STATE_DIR=/state
EXPOSE 8080
ENTRYPOINT ["node", "/app/server.cjs", "--http", "0.0.0.0:8080"]
